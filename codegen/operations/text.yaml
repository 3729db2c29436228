# docs/generator.md explains each key. Fields are named without the wrapper of their body.

operations:
  chat:
    effect: generate
    groups: [text, vision, everyday]
    runs: { job: chat }
    listed: true
    refuses:
      metadata.localai_assistant: it would let the model delete and install unasked. Use this server's own tools
    side_doors:
      - metadata.mcp_servers
      - metadata.mcp_prompt
      - metadata.mcp_resources
      - metadata.localai_assistant
    also_at: [POST /api/chat]
    advertise: [model, messages.content, max_tokens, temperature, attachments, each, save_as]
    arguments:
      attachments:
        type: array
        items: { type: string }
        hint: Paths or URLs of images, audio, video or documents
    stream: chat
    other_names: { input_file: attachments }
    each: attachments
    saves: { words: choices.message.content }
    hints:
      response_format.type: Kind of output
      response_format.json_schema: "{name, schema}; needed for type json_schema"

  chat_with_mcp_tools:
    effect: change
    groups: [text, agents]
    runs: { job: chat, mcp: true }
    verbatim: true
    refuses:
      metadata.localai_assistant: it would let the model delete and install unasked. Use this server's own tools
    # Even these GETs start the model's MCP servers.
    also_at:
      - POST /mcp/v1/chat/completions
      - GET /v1/mcp/servers/{model}
      - GET /v1/mcp/prompts/{model}
      - GET /v1/mcp/resources/{model}
    advertise: [model, messages.content, max_tokens, attachments]
    arguments:
      attachments:
        type: array
        items: { type: string }
        hint: Paths or URLs of images, audio, video or documents
    choices: { model: model }
    stream: chat
    switch: mcp
    hints:
      response_format.type: Kind of output
      response_format.json_schema: "{name, schema}; needed for type json_schema"
      model: Model that has MCP servers configured
      metadata: mcp_servers (comma list) narrows the servers used; default all

  complete_text:
    effect: generate
    groups: [text]
    runs: { job: chat }
    listed: true
    also_at: ["POST /v1/engines/{model}/completions", POST /api/generate]
    advertise: [model, max_tokens, temperature]
    stream: completion
    input_file: prompt
    saves: { words: choices.text }
    hints:
      metadata: Values for the model's prompt template
      response_format.type: Kind of output

  edit_text:
    effect: generate
    groups: [text]
    runs: { job: chat }
    advertise: [model, input_file, save_as]
    input_file: input
    saves: { words: choices.text }
    hints:
      input: Text to change, or a list
      metadata: Values for the model's prompt template

  create_message:
    effect: generate
    groups: [text]
    runs: { job: chat }
    side_doors:
      - metadata.mcp_servers
      - metadata.mcp_prompt
      - metadata.mcp_resources
      - metadata.localai_assistant
    advertise: [model, system, temperature]
    stream: messages
    saves: { words: content.text }

  create_response:
    effect: generate
    groups: [text]
    runs: { job: chat }
    # Given no tools, LocalAI attaches the model's own; given an agent's name, it runs the agent.
    may_act: true
    side_doors:
      - metadata.mcp_servers
      - metadata.mcp_prompt
      - metadata.mcp_resources
      - metadata.localai_assistant
    advertise: [model, instructions, max_output_tokens, previous_response_id]
    stream: responses
    job: { kind: response, id: id, poll: get_response, cancel: cancel_response }
    omit:
      - object
      - tool_choice
      - parallel_tool_calls
      - temperature
      - top_p
      - presence_penalty
      - frequency_penalty
      - top_logprobs
      - max_output_tokens
      - text
      - truncation
      - store
      - background
      - service_tier
      - usage.input_tokens_details
      - usage.output_tokens_details
    input_file: input
    saves: { words: output.content.text }

  get_response:
    effect: read
    groups: [text]
    verbatim: true
    advertise: [wait]
    other_names: { job_id: id }
    stream: responses
    job: { kind: response, poll: get_response }
    omit:
      - object
      - tool_choice
      - parallel_tool_calls
      - temperature
      - top_p
      - presence_penalty
      - frequency_penalty
      - top_logprobs
      - text
      - truncation
      - store
      - background
      - service_tier
      - usage.input_tokens_details
      - usage.output_tokens_details
    not_found:
      means: There is no response with that id. They are lost when LocalAI restarts.
    hints:
      id: From create_response
      stream: Replay its events; only if it was created with stream
      starting_after: Last event sequence number already seen

  cancel_response:
    effect: change
    groups: [text]
    omit:
      - object
      - tool_choice
      - parallel_tool_calls
      - temperature
      - top_p
      - presence_penalty
      - frequency_penalty
      - top_logprobs
      - max_output_tokens
      - text
      - truncation
      - store
      - background
      - service_tier
      - usage.input_tokens_details
      - usage.output_tokens_details
    not_found:
      means: There is no response with that id. They are lost when LocalAI restarts.
    hints:
      id: From create_response

  embed:
    effect: generate
    groups: [text, retrieval]
    runs: { job: embeddings, vectors: true }
    also_at: ["POST /v1/engines/{model}/embeddings", POST /api/embed, POST /api/embeddings]
    advertise: [model, input]
    needs_one_of: [input, messages]
    vectors: true
    input_file: input
    saves: { rows: data }
    hints:
      model: Embedding model from list_models
      input: Text, or a list for one vector each
      messages: Conversation to embed as one vector, in place of input

  rerank:
    effect: generate
    groups: [text, retrieval]
    runs: { job: rerank }

  moderate_text:
    effect: generate
    groups: [text, privacy]
    runs: { job: chat }
    omit: [results.category_applied_input_types]
    input_file: input
    saves: { rows: results }

  tokenize:
    effect: generate
    groups: [text]
    runs: { job: chat }
    input_file: content
    saves: {}

  detokenize:
    effect: generate
    groups: [text]
    runs: { job: chat }

  detect_pii:
    effect: generate
    groups: [privacy]
    needs_one_of: [detectors, model]
    input_file: text
    saves: { rows: entities }

  redact_pii:
    effect: generate
    groups: [privacy]
    needs_one_of: [detectors, model]
    input_file: text
    saves: { words: redacted_text }

  get_pii_events:
    effect: read
    groups: [privacy, admin]
    holds_secrets: true
    default_query: { limit: 10000 }
    list: { at: events, newest_first: true }
    hints:
      correlation_id: Only those of the request with this X-Correlation-ID
      user_id: Only this account's
      pattern_id: Only this detection, such as ner:EMAIL
      kind: Only this sort of event
      origin: Only events raised here

# Hints for every operation that takes the type. An operation's own hint wins.
type_hints:
  schema.OpenAIRequest:
    model: Name from list_models
    backend: Engine to use in place of the model's own
    batch: Prompt tokens processed at a time
    clip_skip: Final text encoder layers to skip
    echo: Repeat the prompt before the output
    encoding_format: base64 packs each vector as little-endian float32
    files: Starting picture; only the first counts, and it replaces file
    frequency_penalty: Higher discourages tokens the more often they appeared
    function_call: "Old form of tool_choice: auto, none or {name}"
    functions: Old form of tools
    grammar: GBNF grammar that the output must follow
    grammar_json_functions: JSON schemas under oneOf or anyOf that the output must match
    ignore_eos: Write on past the end token; set max_tokens too
    instruction: How to change the text
    logit_bias: Token id to bias, from -100 (ban) to 100 (force)
    logprobs: Return each token's log probability
    max_completion_tokens: Same as max_tokens, and wins over it
    max_tokens: Reply length limit
    messages: Conversation so far
    metadata: mcp_servers (comma list) switches on the model's own MCP tools
    min_p: Drop tokens below this fraction of the likeliest one
    n: How many answers, up to 16
    n_keep: Prompt tokens to keep when the context overflows
    negative_prompt: Text to steer away from; few backends use it
    negative_prompt_scale: Strength of negative_prompt
    pooling: How token vectors combine into one; default from the model's config
    pooling_half_life_tokens: Distance at which a token's weight halves; decayed_mean only
    presence_penalty: Higher discourages any token already used
    prompt: Text to continue
    quality: Step count as digits; words such as hd do nothing
    reasoning_effort: none, minimal, low, medium or high
    ref_images: Reference pictures for editing models
    repeat_penalty: Above 1 discourages repetition
    response_format: Force JSON output
    rope_freq_base: RoPE base frequency; best left to the model
    rope_freq_scale: RoPE frequency scale; best left to the model
    seed: Fix for repeatable output
    size: WIDTHxHEIGHT; default 512x512
    step: Diffusion steps; more is finer
    stop: Texts that end the reply
    stream: Report progress while generating
    stream_options: Applies only with stream
    temperature: Randomness; 0 is steadiest
    tool_choice: "Whether to call a tool; {type: function, name} forces one"
    tools: Functions the model may ask for
    top_k: Sample among this many likeliest tokens
    top_logprobs: Alternatives to list per token
    top_p: Probability mass sampled, 0 to 1
    typical_p: Typical sampling mass; 1 turns it off

  schema.Message:
    role: system, user, assistant or tool
    content: Message text
    name: Name of the speaker or answering tool
    function_call: Old form of tool_calls
    reasoning: The assistant's earlier thinking
    reasoning_content: Other spelling of reasoning
    tool_call_id: Id of the call that this tool message answers
    tool_calls: Calls that the assistant made in this turn

  schema.ToolCall:
    id: Id that the model gave the call
    index: Position among the turn's calls, from 0
    type: Always function
    function: What was called

  schema.FunctionCall:
    name: Function that was called
    arguments: Its arguments as JSON text

  schema.StreamOptions:
    include_usage: End the stream with token counts

  functions.Tool:
    type: Always function
    function: The function on offer

  functions.Function:
    name: Name to call it by
    description: What it does and when to use it
    parameters: JSON Schema of its arguments
    strict: Force a call that fits the schema, ruling out plain replies

  schema.AnthropicRequest:
    model: Name from list_models
    messages: Conversation so far
    max_tokens: Reply length limit
    system: Standing instructions for the model
    metadata: mcp_servers (comma list) switches on the model's own MCP tools
    stop_sequences: Texts that end the reply
    stream: Report progress while generating
    temperature: Randomness; 0 is steadiest
    thinking: Whether the reply includes the model's reasoning
    tool_choice: "Whether to call a tool; {type: tool, name} forces one"
    tools: Functions the model may ask for
    top_k: Sample among this many likeliest tokens
    top_p: Probability mass sampled, 0 to 1

  schema.AnthropicMessage:
    role: user or assistant
    content: Text, or text, image, tool_use and tool_result blocks

  schema.AnthropicThinkingParam:
    type: Whether to return thinking blocks
    budget_tokens: Thinking limit; only cloud-proxy models obey it

  schema.AnthropicTool:
    name: Name to call it by
    description: What it does and when to use it
    input_schema: JSON Schema of its arguments

  schema.OpenResponsesRequest:
    model: Name from list_models
    input: Prompt text, or a list of {role, content} items
    instructions: Standing instructions for the model
    allowed_tools: Names in tools that may be called this time
    background: Run as a job; always fails on LocalAI v4.9.0, so leave it out
    logit_bias: Token id to bias, from -100 (ban) to 100 (force)
    max_output_tokens: Reply length limit
    metadata: Labels to keep; mcp_servers (comma list) picks the model's MCP servers
    previous_response_id: Stored response to continue; only its own turn is recalled
    store: Keep for get_response and follow-ups; default true
    stream: Report progress while generating
    temperature: Randomness; 0 is steadiest
    tool_choice: "Whether to call a tool; {type: function, name} forces one"
    tools: Functions on offer; without any, the model's own MCP tools run
    top_logprobs: Likeliest alternatives to list per token
    top_p: Probability mass sampled, 0 to 1

  schema.ORFunctionTool:
    type: Kind of tool
    name: Name to call it by
    description: What it does and when to use it
    parameters: JSON Schema of its arguments
    strict: Accepted but not enforced

  schema.ModerationRequest:
    model: Text model that acts as judge, from list_models
    input: Text to check, or a list; none may be blank

  schema.JINARerankRequest:
    model: Reranker from list_models
    query: What the documents should be relevant to
    documents: Texts to rank
    top_n: How many of the best to return; default all

  schema.TokenizeRequest:
    model: Model whose tokenizer to use, from list_models
    content: Text to split into tokens

  schema.DetokenizeRequest:
    model: Model that made the tokens
    tokens: Token ids from tokenize

  schema.PIIAnalyzeRequest:
    text: Text to scan for personal data
    detectors: Detector models from get_middleware_status; give these or model
    model: Model whose PII policy applies when detectors is empty
    reveal: Add a short hash of each match; admins only
