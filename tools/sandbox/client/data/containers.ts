import { isPlainObject, mapValues, type Data } from "../../shared/data";
import { DataField, ObjectField, type FieldOptions } from "./fields";

function collectEntryErrors(element: DataField, entries: object, path: string): string[] {
  return Object.entries(entries).flatMap(([key, entry]) => element.collectErrors(entry, `${path}.${key}`));
}

export class ArrayField extends DataField {
  static override defaults: FieldOptions = { required: true, nullable: false };
  readonly element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super(options);
    this.element = element;
    this.attachChild("element", element);
  }

  override initialize(value: unknown): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry)) : value;
  }

  protected override getEmptyValue(): unknown {
    return [];
  }

  /** An update to `list.1.x` arrives as an object, and becomes the whole array. */
  protected override castValue(value: unknown): unknown {
    const entries: Iterable<unknown> = isPlainObject(value)
      ? Object.assign([], value)
      : Array.isArray(value) || value instanceof Set
        ? value
        : [value];
    return Array.from(entries, (entry) => this.element.clean(entry));
  }

  protected override getValidationError(value: unknown[]): string | false {
    const { min = 0, max = Infinity } = this.options;
    return (value.length < min || value.length > max) && "has too few or too many elements";
  }

  protected override collectNestedErrors(value: unknown[], path: string): string[] {
    return collectEntryErrors(this.element, value, path);
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super(options);
    this.element = element;
    this.attachChild("element", element);
  }

  override getChildField(): DataField {
    return this.element;
  }

  override initialize(value: unknown): unknown {
    return isPlainObject(value) ? mapValues(value, (entry) => this.element.initialize(entry)) : value;
  }

  protected override castValue(value: unknown): Data {
    return mapValues(super.castValue(value), (entry) => this.element.clean(entry));
  }

  protected override collectNestedErrors(value: Data, path: string): string[] {
    return collectEntryErrors(this.element, value, path);
  }
}
