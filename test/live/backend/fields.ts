import protobuf from "protobufjs";

/** One field of a protobuf message. Only its number and type reach the wire, so the names are our own. */
export interface Field<Value = unknown> {
  number: number;
  type: string | Fields;
  repeated?: true;
  /** Never set: it carries the field's TypeScript type. */
  value?: Value;
}
export type Fields = Record<string, Field>;
export type Message<Of extends Fields> = { [Name in keyof Of]: Exclude<Of[Name]["value"], undefined> };

const scalar =
  <Value>(type: string) =>
  (number: number): Field<Value> => ({ number, type });

export const bool = scalar<boolean>("bool");
export const bytes = scalar<Buffer>("bytes");
export const float = scalar<number>("float");
export const int32 = scalar<number>("int32");
export const int64 = scalar<number>("int64");
export const string = scalar<string>("string");

export function nested<Of extends Fields>(number: number, type: Of): Field<Message<Of>> {
  return { number, type };
}

export function list<Value>({ number, type }: Field<Value>): Field<Value[]> {
  return { number, type, repeated: true };
}

/** Converts between plain objects and protobuf bytes. Decoding skips the fields that are not declared. */
export function codec(fields: Fields) {
  const type = protobuf.Type.fromJSON("Message", describe(fields));
  return {
    encode: (message: object) => Buffer.from(type.encode(type.fromObject(message)).finish()),
    decode: (encoded: Buffer) => type.toObject(type.decode(encoded), { defaults: true, longs: Number }),
  };
}

function describe(fields: Fields): protobuf.IType {
  const description = { fields: {}, nested: {} } as Required<Pick<protobuf.IType, "fields" | "nested">>;
  for (const [name, { number, type, repeated }] of Object.entries(fields)) {
    const typeName = typeof type === "string" ? type : `Field${number}`;
    if (typeof type !== "string") description.nested[typeName] = describe(type);
    description.fields[name] = { id: number, type: typeName, ...(repeated && { rule: "repeated" }) };
  }
  return description;
}
