// The part of a Foundry page that the smoke test and the benchmark use: Foundry's public API, and ours.

export interface Application {
  id: string;
  element: HTMLElement;
  render(options?: { force: boolean }): Promise<Application>;
  close(options?: { animate: boolean }): Promise<unknown>;
}

export interface Document {
  id: string;
  name: string;
  sheet: Application;
  update(changes: object, options?: object): Promise<unknown>;
  delete(options?: object): Promise<unknown>;
}

export interface Actor extends Document {
  system: { skills: Record<string, unknown> };
  items: Collection<Document>;
}

export interface Message extends Document {
  isAuthor: boolean;
  blind: boolean;
  whisper: string[];
  toObject(): { system: object; content: string; flavor: string; flags: object };
}

interface Collection<Entry> {
  contents: Entry[];
  get(id: string): Entry | undefined;
}

interface DocumentClass<Instance> {
  create(data: object): Promise<Instance>;
  createDocuments(data: object[]): Promise<Instance[]>;
  deleteDocuments(ids: string[]): Promise<unknown>;
}

interface SystemApi {
  check(actor: Actor, options: object): Promise<{ total: number; message: Message }>;
  request(options: object): Promise<Message>;
  contest(options: object): Promise<Message>;
  answer(message: Message, actor: Actor): Promise<unknown>;
  status(message: Message): { sides: { total: number }[] };
  applyDamage(message: Message, actor: Actor): Promise<void>;
  importActors(text: string): Promise<{ actors: Actor[] }>;
}

export interface ClientGlobals {
  game: {
    ready: boolean;
    version: string;
    release: { generation: number };
    user: { isGM: boolean };
    system: { id: string; version: string; api: SystemApi; documentTypes: Record<"Actor" | "Item", object> };
    settings: {
      get(namespace: string, key: string): unknown;
      set(namespace: string, key: string, value: unknown): Promise<unknown>;
    };
    actors: Collection<Actor>;
    items: Collection<Document>;
    messages: Collection<Message>;
  };
  foundry: {
    applications: {
      api: { ApplicationV2: { prototype: object } };
      instances: Map<string, Application>;
      sidebar: { apps: { ChatPopout: new (options: { message: Message }) => Application } };
      ux: { TextEditor: { implementation: { enrichHTML(html: string): Promise<string> } } };
    };
  };
  Actor: DocumentClass<Actor>;
  Item: DocumentClass<Document>;
  Roll: new (formula: string) => { toMessage(): Promise<Message> };
}
