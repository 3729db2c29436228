# Where the valid values of an argument are listed, for `choices` and `must_not_exist` in operations/.
# `only_to_explain` marks a list that may be incomplete, and so is read only after a failure.

model: { noun: installed model, from: list_models, at: [data.id] }
gallery_model: { noun: gallery model, from: list_installable_models, at: [name], only_to_explain: true }
backend: { noun: installed backend, from: list_backends, at: [Name] }
gallery_backend: { noun: gallery backend, from: list_available_backends, at: [name], only_to_explain: true }
known_backend: { noun: backend, from: list_known_backends, at: [name] }
loaded_model: { noun: loaded model, from: get_system_info, at: [loaded_models.id], only_to_explain: true }
logged_model: { noun: model with a log, from: list_backend_log_models, at: [""] }
node: { noun: node id, from: list_nodes, at: [id] }
rule: { noun: scheduling rule, from: list_scheduling, at: [model_name] }
router: { noun: router, from: get_middleware_status, at: [router.models.name] }
task: { noun: task, from: list_agent_tasks, at: [name], only_to_explain: true }
collection: { noun: collection, from: list_collections, at: [collections] }
guide: { noun: guide, from: list_instruction_guides, at: [instructions.name] }
