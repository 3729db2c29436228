import { absent, configText, deleteModel, place, refused, type Step, without } from "../step.js";

const using = (name: string, weights: string, rest = "") =>
  configText(name, `parameters:\n  model: ${weights}\n${rest}`);

const FILES = {
  "talk-old.yaml": using("talk", "old.gguf"),
  "talk.yaml": using("talk-v2", "new.gguf"),
  "base.yaml": using("base", "shared.gguf", "mmproj: own.gguf\n"),
  "variant.yml": using("variant", "shared.gguf"),
  "small.yaml": using("small", "draft.gguf"),
  "big.yaml": using("big", "big.gguf", "draft_model: draft.gguf\n"),
  "nickname.yaml": "name: nickname\nalias: big\n",
  ...Object.fromEntries(
    ["old", "new", "shared", "own", "draft", "big"].map((name) => [`${name}.gguf`, name]),
  ),
};

/** Deletes a model that is not in <name>.yaml, and so is first moved. */
const deleteMoved = (name: string, leaves: Step["leaves"]): Step => ({
  ...deleteModel(name),
  sends: `POST /models/edit/${name}`,
  leaves,
});
const ask = (name: string, facts: RegExp): Step => ({
  tool: "delete_model",
  needs: ["own_instance"],
  input: { name },
  gives: refused(facts),
});

/** A deletion takes the named model, and nothing that another model uses. */
export const deleting: Step[] = [
  place(FILES),
  ask("talk", /delete the model "talk", and for good its files old\.gguf \(3 B\)/),
  deleteMoved("talk", {
    "talk-old.yaml": absent,
    "old.gguf": absent,
    "talk.yaml": FILES["talk.yaml"],
    "new.gguf": "new",
  }),
  ask("base", /its files own\.gguf\. These files stay, for variant: shared\.gguf/),
  { ...deleteModel("base"), leaves: { "base.yaml": absent, "own.gguf": absent, "shared.gguf": "shared" } },
  { ...deleteModel("small"), leaves: { "small.yaml": absent, "draft.gguf": "draft" } },
  {
    tool: "list_models",
    restarts: true,
    sends: "GET /v1/models",
    gives: { data: { data: ["talk-v2", "variant", "big"].map((id) => ({ id })) } },
    leaves: { "new.gguf": "new", "shared.gguf": "shared", "draft.gguf": "draft" },
  },
  // The second file is not read by LocalAI until the deletion has it read.
  place({ "late.yaml": using("late", "late.gguf"), "late.gguf": "late" }),
  {
    ...deleteModel("late"),
    places: { "later.yml": using("later", "late.gguf") },
    leaves: { "late.gguf": "late" },
  },
  deleteMoved("later", { "late.gguf": absent }),
  deleteMoved("variant", { "variant.yml": absent, "shared.gguf": absent }),
  ask("big", /Without it these stop working: alias "nickname"/),
  {
    ...deleteModel("big"),
    gives: { note: /alias "nickname"/ },
    leaves: { "big.yaml": absent, "big.gguf": absent },
  },
  {
    tool: "restore_model_config",
    input: { name: "big", confirm: true },
    gives: { note: /weights are gone/ },
    leaves: { "big.yaml": FILES["big.yaml"] },
  },
  { ...deleteModel("big"), needs: ["own_instance"] },
  deleteMoved("nickname", { "nickname.yaml": absent }),
  {
    tool: "restore_model_config",
    input: { name: "talk", new_name: "talk-v1", confirm: true },
    gives: {},
    leaves: { "talk-v1.yaml": FILES["talk-old.yaml"].replace("talk", '"talk-v1"') },
  },
  { ...deleteModel("talk-v1"), needs: ["own_instance"] },
  deleteMoved("talk-v2", { "talk.yaml": absent, "new.gguf": absent }),
  { tool: "list_models", sends: "GET /v1/models", gives: { data: without("talk") }, leaves: {} },
];
