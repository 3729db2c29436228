# docs/generator.md explains each key. Fields are named without the wrapper of their body.

operations:
  list_nodes:
    effect: read
    groups: [cluster, admin]
    holds_secrets: true
    advertise: [query, offset]
    list:
      keep:
        - id
        - name
        - node_type
        - status
        - total_vram
        - available_vram
        - available_ram
        - vram_budget
        - max_replicas_per_model
        - labels
      search: [name, status]
    switch: distributed

  list_cluster_models:
    effect: read
    groups: [cluster, admin]
    advertise: [query, offset]
    list:
      keep: [model_name, node_id, replica_index, state, in_flight]
      search: [model_name, node_id]
      page_size: 40
    switch: distributed

  set_node_max_replicas:
    effect: change
    groups: [cluster, admin]
    choices: { id: node }
    switch: distributed
    hints:
      id: Node id from list_nodes

  reset_node_max_replicas:
    effect: change
    groups: [cluster, admin]
    choices: { id: node }
    switch: distributed
    note: The limit that was set stays until the worker next registers.
    hints:
      id: Node id from list_nodes

  set_node_vram_budget:
    effect: change
    groups: [cluster, admin]
    other_names: { node_id: id, budget: value }
    choices: { id: node }
    switch: distributed
    hints:
      id: Node id from list_nodes

  reset_node_vram_budget:
    effect: change
    groups: [cluster, admin]
    choices: { id: node }
    switch: distributed
    hints:
      id: Node id from list_nodes

  list_scheduling:
    effect: read
    groups: [cluster, admin]
    switch: distributed

  get_scheduling:
    effect: read
    groups: [cluster, admin]
    choices: { model_name: rule }
    switch: distributed
    hints:
      model_name: Name from list_scheduling

  set_scheduling:
    effect: change
    groups: [cluster, admin]
    confirm: replace that model's scheduling rule, resetting any selector or replica count not given
    advertise: [min_replicas, max_replicas, node_selector, spread_all, route_policy]
    clearable: [route_policy]
    choices: { model_name: model }
    switch: distributed

  delete_scheduling:
    effect: destroy
    groups: [cluster, admin]
    confirm: delete that model's scheduling rule
    choices: { model_name: rule }
    switch: distributed
    hints:
      model_name: Name from list_scheduling

  list_p2p_nodes:
    effect: read
    groups: [cluster, admin]
    also_at: [GET /api/p2p/workers, GET /api/p2p/federation]

  get_p2p_token:
    effect: read
    groups: [cluster, admin]
    confirm: show the credential of the peer-to-peer network in this conversation
    reveals_secret: true

# Hints for every operation that takes the type. An operation's own hint wins.
type_hints:
  localai.UpdateMaxReplicasPerModelRequest:
    value: Most copies of one model that the node may run

  localai.UpdateVRAMBudgetRequest:
    value: Share such as 80% or size such as 12GB; empty clears it

  undocumented.SchedulingRequest:
    model_name: Installed model from list_models
    node_selector: Labels a node must have; leaving it out clears them
    min_replicas: Copies to keep loaded; leaving it out resets to 0
    max_replicas: Most copies; 0 or left out means no limit
    spread_all: One copy on every matching node; excludes replica counts
    route_policy: How requests are shared among copies
    balance_abs_threshold: Extra requests tolerated on a cache-warm copy; 0 for default
    balance_rel_threshold: Load ratio tolerated on a cache-warm copy, from 1; 0 for default
    min_prefix_match: Share of a prompt that must be cached; 0 for default
