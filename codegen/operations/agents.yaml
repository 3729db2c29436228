# docs/generator.md explains each key. Fields are named without the wrapper of their body.

operations:
  list_agent_tasks:
    effect: read
    groups: [agents]
    holds_secrets: true
    advertise: [query, offset]
    list:
      at: tasks
      keep: [id, name, description, model, enabled, cron]
      search: [name, description, prompt]
    switch: mcp
    hints:
      all_users: Include other accounts'; admins only

  create_agent_task:
    effect: change
    groups: [agents]
    advertise: [description, cron]
    # Its hook asks for consent before a schedule is set on a cluster.
    may_confirm: true
    choices: { model: model }
    switch: mcp

  get_agent_task:
    effect: read
    groups: [agents]
    holds_secrets: true
    switch: mcp
    not_found:
      means: There is no task with that id.
      next: list_agent_tasks has them all.
    hints:
      id: From list_agent_tasks

  update_agent_task:
    effect: change
    groups: [agents]
    advertise: [name, model, prompt, cron, enabled]
    # Its hook asks for consent before a stored field is erased, or a schedule is set on a cluster.
    may_confirm: true
    clearable: [cron, description]
    choices: { model: model }
    switch: mcp
    not_found:
      means: There is no task with that id.
      next: list_agent_tasks has them all.
    hints:
      id: From list_agent_tasks

  delete_agent_task:
    effect: destroy
    groups: [agents]
    confirm: delete that task and its schedule for good
    switch: mcp
    not_found:
      means: There is no task with that id.
      next: list_agent_tasks has them all.
    hints:
      id: From list_agent_tasks

  run_agent_task:
    effect: change
    groups: [agents]
    choices: { name: task }
    job: { kind: agent, id: job_id, poll: get_agent_job, cancel: cancel_agent_job }
    # LocalAI adds a trace for every streamed token.
    omit: [traces]
    switch: mcp
    hints:
      name: Task name, not id, from list_agent_tasks
      parameters: Values for the {{.key}} slots in the task's prompt

  run_agent_job:
    effect: change
    groups: [agents]
    advertise: [parameters, images, files]
    files:
      images: [image, data-uri]
      videos: [video, data-uri]
      audios: [audio, data-uri]
      files: [any, data-uri]
    job: { kind: agent, id: job_id, poll: get_agent_job, cancel: cancel_agent_job }
    omit: [traces]
    switch: mcp

  list_agent_jobs:
    effect: read
    groups: [agents]
    holds_secrets: true
    advertise: [task_id, status, offset]
    list: { at: jobs, keep: [id, task_id, status, created_at, result, error], newest_first: true }
    switch: mcp
    hints:
      task_id: Only runs of this task, from list_agent_tasks
      status: Only runs in this state
      all_users: Include other accounts'; admins only

  get_agent_job:
    effect: read
    groups: [agents]
    other_names: { job_id: id }
    job: { kind: agent, poll: get_agent_job }
    omit: [traces]
    switch: mcp
    not_found:
      means: There is no job with that id.
      next: list_agent_jobs has them all.
    hints:
      id: From run_agent_job or list_agent_jobs

  cancel_agent_job:
    effect: change
    groups: [agents]
    other_names: { job_id: id }
    switch: mcp
    not_found:
      means: There is no job with that id.
      next: list_agent_jobs has them all.
    hints:
      id: From run_agent_job or list_agent_jobs

  delete_agent_job:
    effect: destroy
    groups: [agents]
    confirm: delete that run and its result for good
    switch: mcp
    not_found:
      means: There is no job with that id.
      next: list_agent_jobs has them all.
    hints:
      id: From run_agent_job or list_agent_jobs

  list_agents:
    effect: read
    groups: [agents]
    switch: agents

# Hints for every operation that takes the type. An operation's own hint wins.
type_hints:
  schema.Task:
    name: Unique name for run_agent_task
    description: Note on what the task is for
    model: Installed model that has MCP servers configured
    prompt: What to do; {{.key}} inserts a run parameter
    enabled: A disabled task cannot run, by hand or on schedule
    cron: Schedule like 0 9 * * *
    cron_parameters: Prompt parameters for scheduled runs
    multimedia_sources: Media fetched afresh for each scheduled run
    webhooks: Addresses to notify when a run ends

  schema.MultimediaSourceConfig:
    type: What the address serves
    url: Address that LocalAI downloads
    headers: HTTP headers to send, such as Authorization

  schema.WebhookConfig:
    url: Address that LocalAI calls
    method: HTTP method; default POST
    headers: HTTP headers to send, such as Authorization
    payload_template: Go template over .Job, .Task, .Result, .Error, .Status

  schema.JobExecutionRequest:
    task_id: From list_agent_tasks
    parameters: Values for the {{.key}} slots in the task's prompt
    images: Pictures for the agent
    videos: Videos for the agent
    audios: Recordings for the agent
    files: Documents for the agent
