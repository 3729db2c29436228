import { Document, NodeIO } from "@gltf-transform/core";

/** A scene that holds one tetrahedron of an RGB colour. */
export function tetrahedron([red = 0, green = 0, blue = 0]: Uint8Array): Promise<Uint8Array> {
  const document = new Document();
  const buffer = document.createBuffer();
  const corners = Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1);
  const faces = Uint16Array.of(0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3);
  const shape = document
    .createPrimitive()
    .setAttribute("POSITION", document.createAccessor().setBuffer(buffer).setType("VEC3").setArray(corners))
    .setIndices(document.createAccessor().setBuffer(buffer).setArray(faces))
    .setMaterial(document.createMaterial().setBaseColorFactor([red / 255, green / 255, blue / 255, 1]));
  const node = document.createNode().setMesh(document.createMesh().addPrimitive(shape));
  document.getRoot().setDefaultScene(document.createScene().addChild(node));
  return new NodeIO().writeBinary(document);
}
