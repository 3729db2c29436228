# What each operation is called and what it is for, under the method and path that its Swagger gives it.
# Everything else about it is in codegen/operations/, under its name. docs/generator.md explains both.

operations:
  # Text

  POST /v1/chat/completions:
    name: chat
    purpose: Ask a language or vision model.
    returns: the reply in data.choices

  POST /v1/mcp/chat/completions:
    name: chat_with_mcp_tools
    purpose: Chat with a model that may call the MCP tools in its own LocalAI config, which can act.
    returns: the reply in data.choices

  POST /v1/completions:
    name: complete_text
    purpose: Continue a prompt with no chat template.
    returns: the text in data.choices

  POST /v1/edits:
    name: edit_text
    purpose: Rewrite a text by an instruction.
    returns: the new text in data.choices

  POST /v1/messages:
    name: create_message
    purpose: Chat in the Anthropic Messages format.
    returns: the reply in data.content

  POST /v1/responses:
    name: create_response
    purpose: Generate in the OpenAI Responses format, which can store an answer and carry on from it.
    returns: the reply in data.output

  GET /v1/responses/{id}:
    name: get_response
    purpose: Fetch a stored or background response by its id.
    returns: state, and the reply in data.output

  POST /v1/responses/{id}/cancel:
    name: cancel_response
    purpose: Stop a background response that is still running.
    returns: its status in data

  POST /v1/embeddings:
    name: embed
    purpose: Turn text into embedding vectors.
    returns: a preview, with the whole vectors at saved_path

  POST /v1/rerank:
    name: rerank
    purpose: Order documents by how well they answer a query.
    returns: scores in data.results

  POST /v1/moderations:
    name: moderate_text
    purpose: Judge whether a text is harmful or unsafe.
    returns: flags by category in data.results

  POST /v1/tokenize:
    name: tokenize
    purpose: Split a text into a model's tokens, or count them.
    returns: token ids in data.tokens

  POST /v1/detokenize:
    name: detokenize
    purpose: Turn token ids back into text.
    returns: data.content

  POST /api/pii/analyze:
    name: detect_pii
    purpose: Find personal data and credentials in a text, leaving it as it is.
    returns: data.entities

  POST /api/pii/redact:
    name: redact_pii
    purpose: Blank out the personal data and credentials in a text.
    returns: the cleaned text in data

  GET /api/pii/events:
    name: get_pii_events
    purpose: List recent times that the privacy filter masked or blocked something.
    returns: data.events

  # Images, video and 3D

  POST /v1/images/generations:
    name: generate_image
    purpose: Make a picture from a prompt.
    returns: the image and its saved_path

  POST /v1/images/inpainting:
    name: inpaint_image
    purpose: Repaint the masked part of a picture.
    returns: the image and its saved_path

  POST /v1/images/upscale:
    name: upscale_image
    purpose: Enlarge and sharpen a picture.
    returns: the image and its saved_path

  POST /video:
    name: generate_video
    purpose: Make a video from a prompt or a picture.
    returns: its saved_path

  POST /3d/generations:
    name: generate_3d_asset
    purpose: Make a 3D mesh from a picture.
    returns: a GLB file's saved_path

  POST /3d/remesh:
    name: remesh_3d_asset
    purpose: Rebuild a GLB mesh as a watertight, printable one.
    returns: its saved_path

  # Vision and faces

  POST /v1/detection:
    name: detect_objects
    purpose: Find and locate the objects in a picture.
    returns: labels and boxes in data.detections, and the picture with them drawn

  POST /v1/depth:
    name: estimate_depth
    purpose: Estimate how far away each pixel of a picture is.
    returns: a depth picture, with the whole map at saved_path

  POST /v1/face/analyze:
    name: analyze_face
    purpose: Estimate age, gender and emotion from a photo of a face.
    returns: data.faces

  POST /v1/face/verify:
    name: verify_faces
    purpose: Check whether two photos show the same person.
    returns: data.verified

  POST /v1/face/embed:
    name: get_face_embedding
    purpose: Turn a photo of a face into a vector.
    returns: a preview, with the whole vector at saved_path

  POST /v1/face/register:
    name: register_face
    purpose: Enrol a person's face under a name, for identify_face. It lasts until LocalAI restarts.
    returns: data.id

  POST /v1/face/identify:
    name: identify_face
    purpose: Say which enrolled person a photo shows.
    returns: data.matches

  POST /v1/face/forget:
    name: forget_face
    purpose: Remove an enrolled face.

  # Audio

  POST /v1/audio/speech:
    name: text_to_speech
    purpose: Speak a text aloud.
    returns: the audio and its saved_path

  POST /tts:
    name: text_to_speech_legacy
    purpose: The same as text_to_speech, on LocalAI's older /tts route.
    returns: the audio and its saved_path

  POST /v1/text-to-speech/{voice-id}:
    name: text_to_speech_with_voice
    purpose: Speak a text in a named voice, ElevenLabs style.
    returns: the audio and its saved_path

  POST /v1/sound-generation:
    name: generate_sound
    purpose: Make music or a sound effect from a description.
    returns: the audio and its saved_path

  POST /v1/audio/transcriptions:
    name: transcribe_audio
    purpose: Write down the speech in a recording.
    returns: data.text, or subtitles in text

  POST /v1/audio/diarization:
    name: diarize_audio
    purpose: Work out who spoke when in a recording.
    returns: data.segments

  POST /v1/audio/classification:
    name: classify_audio
    purpose: Name the sounds in a recording, such as a dog or a siren.
    returns: labels with scores in data

  POST /vad:
    name: detect_speech_segments
    purpose: Find where a recording has speech and where silence.
    returns: start and end seconds in data.segments

  POST /audio/transform:
    name: transform_audio
    purpose: Run a recording through an audio model, to remove noise or echo, split stems or convert a voice.
    returns: the audio and its saved_path

  POST /audio/transformations:
    name: transform_audio_alternate
    purpose: The same as transform_audio, on its second route.
    returns: the audio and its saved_path

  GET /audio/transformations/stream:
    name: stream_audio_transform
    purpose: Send raw PCM frames through an audio model over a WebSocket.
    returns: messages, and the mono PCM at saved_path

  # Voices and speakers

  GET /api/voice-profiles:
    name: list_voice_profiles
    purpose: List the saved cloned voices.
    returns: each one's voice value for text_to_speech

  POST /api/voice-profiles:
    name: create_voice_profile
    purpose: Save a voice to clone, from a 1-120 s WAV.
    returns: data.voice for text_to_speech

  GET /api/voice-profiles/{id}/audio:
    name: get_voice_profile_audio
    purpose: Fetch the sample recording of a saved cloned voice.
    returns: the audio and its saved_path

  DELETE /api/voice-profiles/{id}:
    name: delete_voice_profile
    purpose: Delete a saved cloned voice.

  POST /v1/voice/analyze:
    name: analyze_voice
    purpose: Estimate a speaker's age, gender and emotion.
    returns: data.segments

  POST /v1/voice/verify:
    name: verify_speakers
    purpose: Check whether two recordings have the same speaker.
    returns: data.verified

  POST /v1/voice/embed:
    name: get_speaker_embedding
    purpose: Turn a recording of a voice into a vector.
    returns: a preview, with the whole vector at saved_path

  POST /v1/voice/register:
    name: register_speaker
    purpose: Enrol a person's voice under a name, for identify_speaker. It lasts until LocalAI restarts.
    returns: data.id

  POST /v1/voice/identify:
    name: identify_speaker
    purpose: Say which enrolled person is speaking in a recording.
    returns: data.matches

  POST /v1/voice/forget:
    name: forget_speaker
    purpose: Remove an enrolled speaker.

  # Installed models

  GET /v1/models:
    name: list_models
    purpose: List the names of installed models.

  GET /v1/models/capabilities:
    name: list_model_capabilities
    aliases: [list_installed_models]
    purpose: List installed models with what each can do, such as chat, vision, image, tts or transcript.

  GET /api/aliases:
    name: list_model_aliases
    aliases: [list_aliases]
    purpose: List model aliases and the model that each points to.

  POST /backend/load:
    name: preload_model
    aliases: [load_model]
    purpose: Load a model into memory now, so that its first request is quick.

  POST /backend/shutdown:
    name: shutdown_backend
    purpose: Unload a model from memory. It stays installed, and loads again on its next request.

  GET /backend/monitor:
    name: get_backend_monitor
    purpose: Get a loaded model's state and memory use.

  GET /api/models/{id}/load-status:
    name: get_model_load_status
    purpose: See how far a model's loading has come on a cluster.
    returns: state and progress in data

  PUT /api/models/{name}/{action}:
    name: set_model_enabled_state
    aliases: [toggle_model_state]
    purpose: Enable or disable a model. A disabled one stays installed and refuses requests.

  PUT /api/models/toggle-pinned/{name}/{action}:
    name: set_model_pin_state
    aliases: [toggle_model_pinned]
    purpose: Pin a model so that it is never unloaded to make room, or unpin it.

  POST /models/delete/{name}:
    name: delete_model
    purpose: Uninstall a model and delete its files. Waits for the outcome.

  POST /models/reload:
    name: reload_models
    purpose: Read the model config files again, after they were changed on disk.

  # Model configs

  GET /api/models/config-json/{name}:
    name: get_model_config
    purpose: Read an installed model's config.
    returns: it in data, with secrets hidden

  PATCH /api/models/config-json/{name}:
    name: update_model_config
    aliases: [edit_model_config]
    purpose: Change settings in a model's config. Other settings stay; a list or map is replaced whole. The model takes them when it is next used.

  POST /models/import:
    name: create_model_config
    purpose: Add a model by writing a new config for it, such as for weights that are already on the server.

  GET /api/models/config-metadata:
    name: list_model_config_fields
    purpose: Look up the settings that a model's config can hold.

  GET /api/models/config-metadata/autocomplete/{provider}:
    name: autocomplete_model_config
    purpose: List the values that a config setting can take, such as backend or model names.
    returns: data.values

  POST /api/models/vram-estimate:
    name: estimate_model_vram
    aliases: [vram_estimate]
    purpose: Estimate the GPU memory that an installed model needs at a context size.

  # The model gallery

  GET /models/available:
    name: list_installable_models
    aliases: [gallery_search]
    purpose: Search the gallery of models that can be downloaded.
    returns: the best matches in data, and the total

  GET /models/galleries:
    name: list_model_galleries
    aliases: [list_galleries]
    purpose: List the sources that LocalAI installs models from.

  GET /api/models/variants/{id}:
    name: list_model_variants
    purpose: List a gallery model's builds and quantizations, with their sizes and whether each fits this machine.
    returns: data.variants

  GET /api/models/estimate/{id}:
    name: estimate_gallery_model
    purpose: Estimate a gallery model's download size and memory need, before installing it.

  POST /models/apply:
    name: install_model
    purpose: Download and install a model from the gallery. Waits for the outcome.

  POST /models/import-uri:
    name: import_model_uri
    purpose: Install a model from a Hugging Face, OCI or http address. If several backends fit, the error lists them for the user to pick. Change other settings afterwards with update_model_config.

  GET /models/jobs:
    name: list_model_jobs
    purpose: List install and delete jobs since LocalAI started, finished ones too.

  GET /models/jobs/{uuid}:
    name: get_model_job
    aliases: [get_job_status]
    purpose: See how a model's install or delete job stands, or wait for it.
    returns: state, with progress in data

  POST /api/operations/{job_id}/cancel:
    name: cancel_download
    purpose: Cancel a running model or backend download.

  POST /api/operations/{job_id}/pause:
    name: pause_download
    purpose: Stop a running download and keep what it has fetched. Installing again resumes it.

  # Backends

  GET /backends:
    name: list_backends
    purpose: List the installed backends, which are the engines that run models.

  GET /backends/available:
    name: list_available_backends
    purpose: Search the gallery of backends (engines) that can be installed.

  GET /backends/known:
    name: list_known_backends
    purpose: List every backend that LocalAI can import a model for, installed or not.

  GET /backends/galleries:
    name: list_backend_galleries
    purpose: List the sources that LocalAI installs backends from.

  POST /backends/apply:
    name: install_backend
    purpose: Download and install a backend (engine). Waits for the outcome.

  POST /backends/upgrade/{name}:
    name: upgrade_backend
    purpose: Upgrade an installed backend to its newest version. Waits for the outcome.

  POST /backends/delete/{name}:
    name: delete_backend
    purpose: Uninstall a backend. Waits for the outcome.

  GET /backends/upgrades:
    name: list_backend_upgrades
    purpose: List the installed backends that have a newer version.

  POST /backends/upgrades/check:
    name: check_backend_upgrades
    purpose: Make LocalAI look for new backend versions now, and install them if it is set to upgrade by itself.

  GET /backends/jobs:
    name: list_backend_jobs
    purpose: List backend install, upgrade and delete jobs, from the one list that they share with model jobs.

  GET /backends/jobs/{uuid}:
    name: get_backend_job
    purpose: See how a backend's install, upgrade or delete job stands, or wait for it.
    returns: state, with progress in data

  # Monitoring

  GET /system:
    name: get_system_info
    aliases: [system_info]
    purpose: List the models loaded in memory and the installed backends.

  GET /version:
    name: get_version
    purpose: Get LocalAI's version.

  GET /api/features:
    name: get_features
    purpose: See which optional parts of LocalAI are on, such as agents, MCP and distributed mode.

  GET /api/resources:
    name: get_resources
    purpose: Get the server's GPUs, and its total and free VRAM and RAM in bytes.

  GET /metrics:
    name: get_metrics
    purpose: Get Prometheus metrics, such as call counts and latency.

  GET /tokenMetrics:
    name: get_token_metrics
    purpose: Get token counts by model, from LocalAI's usage report.

  GET /v1/tokenMetrics:
    name: get_token_metrics_v1
    purpose: The same as get_token_metrics, from LocalAI's usage report.

  GET /api/usage:
    name: get_usage_stats
    purpose: Get this key's requests and tokens by model over a period. For other users, use get_all_usage_stats.
    returns: data.totals and data.usage

  GET /api/usage/all:
    name: get_all_usage_stats
    purpose: Get every user's requests and tokens over a period, or one user's.
    returns: data.totals and data.usage

  GET /api/middleware/status:
    name: get_middleware_status
    purpose: See how the privacy filter, routers, proxy and concurrency limits are set up.

  GET /api/backend-logs:
    name: list_backend_log_models
    purpose: List the models that have backend logs.

  GET /api/backend-logs/{modelId}:
    name: get_backend_logs
    purpose: Read what a model's backend has printed, newest line first, such as why it failed. For a name with a slash, use stream_backend_logs.

  GET /ws/backend-logs/{modelId}:
    name: stream_backend_logs
    purpose: Follow a model's backend log live for a few seconds.
    returns: messages

  POST /api/backend-logs/{modelId}/clear:
    name: clear_backend_logs
    purpose: Erase a model's backend log.

  GET /api/traces:
    name: list_request_traces
    purpose: List recent API requests, newest first, with status and duration in nanoseconds. LocalAI needs LOCALAI_ENABLE_TRACING.

  GET /api/traces/{id}:
    name: get_request_trace
    purpose: Read one traced API request with its headers and bodies.

  GET /api/traces/summary:
    name: summarize_request_traces
    purpose: Sum up recent API requests as counts, errors and latency.

  POST /api/traces/clear:
    name: clear_request_traces
    purpose: Erase all API request traces.

  GET /api/backend-traces:
    name: list_backend_traces
    purpose: List recent backend operations, such as model loads and inference, with errors and duration in nanoseconds.

  GET /api/backend-traces/{id}:
    name: get_backend_trace
    purpose: Read one traced backend operation with its input and output.

  POST /api/backend-traces/clear:
    name: clear_backend_traces
    purpose: Erase all backend operation traces.

  # Routers

  POST /api/router/decide:
    name: route_prompt
    purpose: Ask a router which model it would send a prompt to, without running it.

  POST /api/router/{name}/corpus:
    name: add_router_examples
    aliases: [seed_router_corpus]
    purpose: Teach a router with labelled example prompts.

  GET /api/router/{name}/corpus/stats:
    name: get_router_corpus_stats
    purpose: Count a router's example prompts by label.

  DELETE /api/router/{name}/corpus:
    name: clear_router_examples
    aliases: [clear_router_corpus]
    purpose: Delete all of a router's example prompts.

  GET /api/router/decisions:
    name: get_router_decisions
    purpose: List which model the routers picked for recent requests, and why.
    returns: data.decisions

  # Agent tasks and their jobs

  GET /api/agent/tasks:
    name: list_agent_tasks
    purpose: List agent tasks, which are saved prompts that run on demand or on a schedule.

  POST /api/agent/tasks:
    name: create_agent_task
    purpose: Save a prompt as a task that an MCP-enabled model runs on demand or on a cron schedule.
    returns: data.id

  GET /api/agent/tasks/{id}:
    name: get_agent_task
    purpose: Read one agent task's definition.

  PUT /api/agent/tasks/{id}:
    name: update_agent_task
    purpose: Change an agent task. Fields that you leave out keep their values.

  DELETE /api/agent/tasks/{id}:
    name: delete_agent_task
    purpose: Delete an agent task and its schedule.

  POST /api/agent/tasks/{name}/execute:
    name: run_agent_task
    purpose: Run an agent task now, by its name. Waits for the outcome.
    returns: data.result

  POST /api/agent/jobs/execute:
    name: run_agent_job
    purpose: Run an agent task now, by its id, with parameters and files. Waits for the outcome.
    returns: data.result

  GET /api/agent/jobs:
    name: list_agent_jobs
    purpose: List the runs of agent tasks, with their status.

  GET /api/agent/jobs/{id}:
    name: get_agent_job
    purpose: See how one run of an agent task stands, or wait for it.
    returns: state and data.result; with full, every step in data.traces

  POST /api/agent/jobs/{id}/cancel:
    name: cancel_agent_job
    purpose: Stop a run of an agent task.

  DELETE /api/agent/jobs/{id}:
    name: delete_agent_job
    purpose: Delete the record of one run of an agent task.

  GET /api/agents:
    name: list_agents
    purpose: List the standing agents in LocalAI's agent pool.
    returns: data.agents

  # Vector stores and collections

  POST /stores/set:
    name: store_vectors
    purpose: Put vectors, each with a text, into a vector store. The default store lasts until LocalAI restarts.

  POST /stores/get:
    name: get_stored_vectors
    purpose: Get the texts stored under exact vectors in a vector store.
    returns: data.values

  POST /stores/find:
    name: find_similar_vectors
    purpose: Find the entries of a vector store that are nearest to a vector.
    returns: data.values and data.similarities

  POST /stores/delete:
    name: delete_stored_vectors
    purpose: Remove entries from a vector store.

  GET /api/agents/collections:
    name: list_collections
    purpose: List the document collections (knowledge bases).
    returns: data.collections

  POST /api/agents/collections:
    name: create_collection
    purpose: Create an empty document collection (knowledge base).

  POST /api/agents/collections/{name}/upload:
    name: upload_to_collection
    purpose: Index a PDF, DOCX, HTML or text file in a document collection, or with each a whole folder. Unchanged files are skipped.

  GET /api/agents/collections/{name}/entries:
    name: list_collection_entries
    purpose: List the files in a document collection.
    returns: data.entries

  POST /api/agents/collections/{name}/search:
    name: search_collection
    purpose: Find the passages in a document collection that answer a question.
    returns: data.results

  # Clusters

  GET /api/nodes:
    name: list_nodes
    purpose: List the worker nodes of a distributed LocalAI, with their health and memory.

  GET /api/nodes/models:
    name: list_cluster_models
    purpose: List which models are loaded on which worker nodes.

  PUT /api/nodes/{id}/max-replicas-per-model:
    name: set_node_max_replicas
    purpose: Limit how many copies of one model a worker node may run.

  DELETE /api/nodes/{id}/max-replicas-per-model:
    name: reset_node_max_replicas
    purpose: Give a worker node back its own limit on copies of a model.

  PUT /api/nodes/{id}/vram-budget:
    name: set_node_vram_budget
    purpose: Cap the GPU memory that a worker node may use.

  DELETE /api/nodes/{id}/vram-budget:
    name: reset_node_vram_budget
    purpose: Remove the cap on a worker node's GPU memory.

  GET /api/nodes/scheduling:
    name: list_scheduling
    purpose: List the cluster's rules for where and in how many replicas models run.

  GET /api/nodes/scheduling/{model_name}:
    name: get_scheduling
    purpose: Read one model's scheduling rule in the cluster.

  POST /api/nodes/scheduling:
    name: set_scheduling
    purpose: Set on which nodes and in how many replicas a model runs. Replaces its rule, so give every value that should stay.

  DELETE /api/nodes/scheduling/{model_name}:
    name: delete_scheduling
    purpose: Delete a model's scheduling rule in the cluster.

  GET /api/p2p:
    name: list_p2p_nodes
    purpose: List the peers in LocalAI's peer-to-peer network.

  GET /api/p2p/token:
    name: get_p2p_token
    purpose: Reveal the secret token with which a machine joins the peer-to-peer network.
    returns: it in text, empty when p2p is off

  # Branding and guides

  GET /api/branding:
    name: get_branding
    purpose: Get the name, tagline and logo addresses that LocalAI's web page shows.

  POST /api/settings:
    name: set_branding
    purpose: Set the name or tagline that LocalAI's web page shows.

  GET /branding/asset/{kind}:
    name: get_branding_asset
    purpose: Fetch the uploaded logo or favicon.
    returns: the image and its saved_path

  POST /api/branding/asset/{kind}:
    name: upload_branding_asset
    purpose: Replace the logo or favicon of LocalAI's web page.

  DELETE /api/branding/asset/{kind}:
    name: reset_branding_asset
    purpose: Go back to the default logo or favicon.

  GET /api/instructions:
    name: list_instruction_guides
    purpose: List LocalAI's own guides to its HTTP API.

  GET /api/instructions/{name}:
    name: get_instruction_guide
    purpose: Read one of LocalAI's own guides to its HTTP API.
    returns: Markdown in text

  GET /swagger/doc.json:
    name: get_swagger
    purpose: Look up routes in the running LocalAI's Swagger (OpenAPI) document by query, or fetch all of it.
    returns: the matching routes, or a first page with the whole at saved_path
