import { toPlainObject, deepClone, isPlainObject, mapValues, type Data } from "../../shared/data";
import {
  createCheckboxInput,
  createFormGroup,
  createNumberInput,
  createSelectInput,
  createTextInput,
} from "./form-inputs";
import type { Choices, GroupConfig, InputConfig } from "./form-inputs";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: Choices;
  label?: string;
  hint?: string;
  min?: number;
  max?: number;
  integer?: boolean;
  blank?: boolean;
  trim?: boolean;
}

/** Input is cleaned, validated and stored as source. `initialize` converts source to the model's property value. */
export class DataField {
  static defaults: FieldOptions = { required: false, nullable: false };
  readonly options: FieldOptions;
  label: string;
  hint: string;
  name: string | undefined;
  parent: DataField | undefined;

  constructor(options: FieldOptions = {}) {
    const v14OnlyOption = ["persisted", "expandKeys"].find((key) => key in options);
    if (v14OnlyOption) throw new Error(`The field option "${v14OnlyOption}" does not exist in v13`);
    this.options = { ...new.target.defaults, ...options };
    const { required, nullable, initial, choices, min, max, integer, blank } = this.options;
    Object.assign(this, { required, nullable, initial, choices, min, max, integer, blank });
    this.label = options.label ?? "";
    this.hint = options.hint ?? "";
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  toInput(config: InputConfig = {}): HTMLElement {
    if (!this._toInput) throw new Error(`The sandbox does not implement ${this.constructor.name}#toInput`);
    const { choices } = this.options;
    return this._toInput({ name: this.fieldPath, choices, ...config, value: config.value ?? this.getInitialValue() });
  }

  toFormGroup(groupConfig: GroupConfig = {}, inputConfig: InputConfig = {}): HTMLDivElement {
    return createFormGroup(this.toInput(inputConfig), { label: this.label, hint: this.hint, ...groupConfig });
  }

  /** `siblings` is the object that contains `value`. */
  clean(value: unknown, siblings: Data = {}): unknown {
    const input = value === undefined ? this.getInitialValue(siblings) : value;
    return input === undefined || input === null ? input : this.castValue(input, siblings);
  }

  getInitialValue(siblings: Data = {}): unknown {
    const { initial, required } = this.options;
    if (typeof initial === "function") return (initial as (data: Data) => unknown)(siblings);
    if (initial !== undefined) return deepClone(initial);
    return required ? this.getEmptyValue() : undefined;
  }

  /** Returns the validation errors of a cleaned `value`, each formatted as `path: reason`. */
  collectErrors(value: unknown, path: string, siblings: Data = {}): string[] {
    if (value === undefined) return this.options.required ? [`${path}: may not be undefined`] : [];
    if (value === null) return this.options.nullable ? [] : [`${path}: may not be null`];
    const error = this.getValidationError(value);
    return error ? [`${path}: ${error}`] : (this.collectNestedErrors?.(value, path, siblings) ?? []);
  }

  initialize(value: unknown): unknown {
    return deepClone(value);
  }

  /** Returns the nested field for `key`. */
  getChildField?(key: string): DataField | undefined;

  protected _toInput?(config: InputConfig): HTMLElement;

  /** A field instance has one parent, so schemas cannot share it. */
  protected attachChild(name: string, field: DataField): void {
    if (field.parent) throw new Error(`The field instance for "${name}" is already used as "${field.fieldPath}"`);
    field.name = name;
    field.parent = this;
  }

  protected collectNestedErrors?(value: unknown, path: string, siblings: Data): string[];

  protected getEmptyValue(): unknown {
    return this.options.nullable ? null : undefined;
  }

  protected castValue(value: unknown, _siblings: Data): unknown {
    return value;
  }

  protected getValidationError(value: unknown): string | false {
    const { choices } = this.options;
    if (!choices) return false;
    const resolvedChoices = typeof choices === "function" ? choices() : choices;
    const isValid = Array.isArray(resolvedChoices)
      ? resolvedChoices.includes(value)
      : Object.hasOwn(resolvedChoices, String(value));
    return !isValid && `${String(value)} is not a valid choice`;
  }
}

export class NumberField extends DataField {
  static override defaults: FieldOptions = { required: false, nullable: true };

  /** Out-of-range input is clamped, not rejected. */
  protected override castValue(value: unknown): unknown {
    const { min = -Infinity, max = Infinity, integer, nullable } = this.options;
    if (value === "" && nullable) return null;
    return Math.min(max, Math.max(min, integer ? Math.round(Number(value)) : Number(value)));
  }

  protected override getValidationError(value: unknown): string | false {
    return Number.isFinite(value) ? super.getValidationError(value) : "must be a finite number";
  }

  protected override _toInput(config: InputConfig): HTMLElement {
    const { min, max, integer, nullable } = this.options;
    if (!config.choices && !config.options)
      return createNumberInput({ min, max, step: integer ? 1 : "any", ...config });
    const dataset = { dtype: "Number", ...config.dataset };
    return createSelectInput({ blank: nullable ? "" : undefined, ...config, dataset });
  }
}

export class StringField extends DataField {
  static override defaults: FieldOptions = { required: false, nullable: false, blank: true, trim: true };

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { blank: false, ...options } : options);
  }

  protected override getEmptyValue(): unknown {
    return this.options.blank ? "" : super.getEmptyValue();
  }

  protected override castValue(value: unknown): unknown {
    return this.options.trim ? String(value).trim() : String(value);
  }

  protected override getValidationError(value: unknown): string | false {
    return value === "" ? !this.options.blank && "may not be a blank string" : super.getValidationError(value);
  }

  protected override _toInput(config: InputConfig): HTMLElement {
    if (!config.choices && !config.options) return createTextInput(config);
    const { blank, nullable, required } = this.options;
    const isOptional = blank === true || nullable === true || !required;
    return createSelectInput({ blank: isOptional ? "" : undefined, ...config });
  }
}

export class HTMLField extends StringField {
  static override defaults: FieldOptions = { ...StringField.defaults, required: true };

  protected override _toInput(): never {
    throw new Error("The sandbox does not implement HTMLField#toInput");
  }
}

export class BooleanField extends DataField {
  static override defaults: FieldOptions = { required: true, nullable: false, initial: false };

  protected override castValue(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  protected override _toInput(config: InputConfig): HTMLElement {
    return createCheckboxInput(config);
  }
}

export class ObjectField extends DataField {
  static override defaults: FieldOptions = { required: true, nullable: false };

  protected override getEmptyValue(): unknown {
    return {};
  }

  protected override castValue(value: unknown, _siblings?: Data): Data {
    if (isPlainObject(value)) return value;
    return toPlainObject((value as { toObject?: () => Data }).toObject?.());
  }
}

export class SchemaField extends ObjectField {
  readonly fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options?: FieldOptions) {
    super(options);
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) this.attachChild(name, field);
  }

  override getChildField(key: string): DataField | undefined {
    return Object.hasOwn(this.fields, key) ? this.fields[key] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    const keys = Array.isArray(path) ? path : path.split(".");
    return keys.reduce<DataField | undefined>((field, key) => field?.getChildField?.(key), this);
  }

  override initialize(value: unknown): unknown {
    if (!isPlainObject(value)) return value;
    return mapValues(this.fields, (field, key) => (field as DataField).initialize(value[key]));
  }

  /** Silently drops keys that are not in the schema. */
  protected override castValue(value: unknown): Data {
    const input = super.castValue(value);
    const cleaned: Data = {};
    for (const [key, field] of Object.entries(this.fields)) {
      const result = field.clean(input[key], cleaned);
      if (result !== undefined) cleaned[key] = result;
    }
    return cleaned;
  }

  protected override collectNestedErrors(value: Data, path: string): string[] {
    return Object.entries(this.fields).flatMap(([key, field]) =>
      field.collectErrors(value[key], `${path}.${key}`, value),
    );
  }
}
