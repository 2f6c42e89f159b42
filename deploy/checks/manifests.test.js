// What kustomize makes of deploy/kubernetes, against the schemas of the Kubernetes API.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { parseAllDocuments } from "yaml";

const require = createRequire(import.meta.url);
const rendered = execFileSync("kubectl", ["kustomize", "../kubernetes"], { encoding: "utf8" });

const objectsOf = (text) => parseAllDocuments(text).map((document) => document.toJS());

/** The schemas allow any field, but read only those that they know. So a field that was never read is unknown. */
function validateStrictly(object) {
  const unread = new Set();
  const watched = (value, path) => {
    if (value === null || typeof value !== "object") {
      return value;
    }
    const copy = Array.isArray(value) ? [] : {};
    for (const [key, child] of Object.entries(value)) {
      const at = `${path}/${key}`;
      const inner = watched(child, at);
      unread.add(at);
      Object.defineProperty(copy, key, { enumerable: true, get: () => (unread.delete(at), inner) });
    }
    return copy;
  };
  const model = require(`kubernetes-models/${object.apiVersion}/${object.kind}`)[object.kind];
  model.prototype.validate.call(watched(object, ""));
  assert.equal(unread.size, 0, `Unknown fields: ${[...unread].join(", ")}`);
}

const optional = readFileSync("../kubernetes/ingress.yaml", "utf8");

for (const object of [rendered, optional].flatMap(objectsOf)) {
  test(`${object.kind} ${object.metadata.name} fits its schema`, () => validateStrictly(object));
}

test("kustomize has filled in every image and every ConfigMap's name", () => {
  const names = objectsOf(rendered)
    .filter((object) => object.kind === "ConfigMap")
    .map((object) => object.metadata.name);
  const used = [...rendered.matchAll(/configMapRef:\s+name: (\S+)/g)].map((match) => match[1]);

  assert.deepEqual(new Set(used), new Set(names));
  assert.doesNotMatch(rendered, /vicinity\.invalid/);
});

for (const [mistake, right, wrong, complaint] of [
  ["a misspelt field", "readinessProbe:", "readynessProbe:", /Unknown fields: .*readynessProbe/],
  ["a wrong type", "containerPort: 8080", "containerPort: http", /containerPort must be integer/],
  ["a wrong unit", "memory: 768Mi", "memory: 768MB", /quantity/],
  ["a missing field", /maxReplicas: \d+/, "", /required property.*maxReplicas/],
  ["an unknown version", "autoscaling/v2", "autoscaling/v3", /autoscaling\/v3/],
]) {
  test(`${mistake} is refused`, () => {
    assert.throws(() => objectsOf(rendered.replace(right, wrong)).forEach(validateStrictly), complaint);
  });
}
