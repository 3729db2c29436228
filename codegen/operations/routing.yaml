# docs/generator.md explains each key. Fields are named without the wrapper of their body.

operations:
  route_prompt:
    effect: generate
    groups: [routing]
    choices: { router: router }

  add_router_examples:
    effect: change
    groups: [routing, admin]
    other_names: { router: name }
    choices: { name: router }
    hints:
      name: Router model with the knn classifier, from get_middleware_status

  get_router_corpus_stats:
    effect: read
    groups: [routing, admin]
    other_names: { router: name }
    choices: { name: router }
    hints:
      name: Router model with the knn classifier, from get_middleware_status

  clear_router_examples:
    effect: destroy
    groups: [routing, admin]
    confirm: delete every example prompt of that router for good
    other_names: { router: name }
    choices: { name: router }
    hints:
      name: Router model with the knn classifier, from get_middleware_status

  get_router_decisions:
    effect: read
    groups: [routing, admin]
    holds_secrets: true
    default_query: { limit: 10000 }
    list: { at: decisions, newest_first: true }
    hints:
      correlation_id: Only those of the request with this X-Correlation-ID
      user_id: Only this account's
      router_model: Router model from get_middleware_status

# Hints for every operation that takes the type. An operation's own hint wins.
type_hints:
  schema.RouterDecideRequest:
    router: Router model from get_middleware_status
    input: Prompt to classify; no model answers it

  schema.RouterCorpusAddRequest:
    entries: Labelled example prompts; texts already there are skipped

  schema.RouterCorpusEntry:
    text: Example prompt
    labels: Labels from the router's policies, each once
