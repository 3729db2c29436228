# One reviewed entry for each operation, under the method and path that its Swagger gives it.
# docs/generator.md explains the keys. Fields are named without their wrapper.

# Where the valid values of an argument are listed.
choices:
  model: { noun: installed model, from: list_models, at: [data.id] }
  gallery_model: { noun: gallery model, from: list_installable_models, at: [name], only_to_explain: true }
  backend: { noun: installed backend, from: list_backends, at: [Name] }
  gallery_backend: { noun: gallery backend, from: list_available_backends, at: [name], only_to_explain: true }
  known_backend: { noun: backend, from: list_known_backends, at: [name] }
  loaded_model: { noun: loaded model, from: get_system_info, at: [loaded_models.id], only_to_explain: true }
  node: { noun: node id, from: list_nodes, at: [id] }
  rule: { noun: scheduling rule, from: list_scheduling, at: [model_name] }
  router: { noun: router, from: get_middleware_status, at: [router.models.name] }
  task: { noun: task, from: list_agent_tasks, at: [name], only_to_explain: true }
  agent: { noun: agent, from: list_agents, at: [agents] }
  collection: { noun: collection, from: list_collections, at: [collections] }
  guide: { noun: guide, from: list_instruction_guides, at: [instructions.name] }

operations:
  # Text

  POST /v1/chat/completions:
    name: chat
    purpose: Ask a language or vision model.
    returns: the reply in data.choices
    effect: generate
    groups: [text, vision]
    listed: true
    advertise: [model, messages.content, max_tokens, temperature, attachments]
    arguments: &attachments
      attachments:
        { type: array, items: { type: string }, hint: "Paths or URLs of images, audio, video or text" }
    adapter: chat-media
    stream: chat
    side_doors: &toolSwitches
      - request.metadata.mcp_servers
      - request.metadata.mcp_prompt
      - request.metadata.mcp_resources
      - request.metadata.localai_assistant
    also_at: [POST /api/chat]

  POST /v1/mcp/chat/completions:
    name: chat_with_mcp_tools
    purpose: Chat with a model that may call the MCP tools in its own LocalAI config, which can act.
    returns: the reply in data.choices
    effect: change
    groups: [text, agents]
    advertise: [model, messages.content, max_tokens, attachments]
    arguments: *attachments
    adapter: chat-media
    stream: chat
    verbatim: true
    choices: { model: model }
    switch: mcp
    # Even these GETs start the model's MCP servers.
    also_at:
      - POST /mcp/v1/chat/completions
      - GET /v1/mcp/servers/{model}
      - GET /v1/mcp/prompts/{model}
      - GET /v1/mcp/resources/{model}

  POST /v1/completions:
    name: complete_text
    purpose: Continue a prompt with no chat template.
    returns: the text in data.choices
    effect: generate
    groups: [text]
    listed: true
    advertise: [model, max_tokens, temperature]
    stream: completion
    also_at: ["POST /v1/engines/{model}/completions", POST /api/generate]

  POST /v1/edits:
    name: edit_text
    purpose: Rewrite a text by an instruction.
    returns: the new text in data.choices
    effect: generate
    groups: [text]
    advertise: [model]

  POST /v1/messages:
    name: create_message
    purpose: Chat in the Anthropic Messages format.
    returns: the reply in data.content
    effect: generate
    groups: [text]
    advertise: [model, system, temperature]
    adapter: message-media
    stream: messages
    side_doors: *toolSwitches

  POST /v1/responses:
    name: create_response
    purpose: Generate in the OpenAI Responses format, which can store an answer or run in the background.
    returns: the reply in data.output
    effect: generate
    groups: [text]
    advertise: [model, instructions, max_output_tokens, previous_response_id, background]
    adapter: response-media
    stream: responses
    job: { kind: response, id: id, poll: get_response, cancel: cancel_response }
    shape: without-empty
    side_doors: *toolSwitches
    # With no tools in the request, LocalAI attaches the model's own; given an agent's name, it runs the agent.
    when_read_only:
      fill: { tools: [{ type: function, name: none }], tool_choice: none }
      unused: { model: agent }

  GET /v1/responses/{id}:
    name: get_response
    purpose: Fetch a stored or background response by its id.
    returns: state, and the reply in data.output
    effect: read
    groups: [text]
    other_names: { job_id: id }
    advertise: [wait]
    stream: responses
    job: { kind: response, poll: get_response }
    verbatim: true
    not_found: &noResponse There is no response with that id. They are lost when LocalAI restarts.

  POST /v1/responses/{id}/cancel:
    name: cancel_response
    purpose: Stop a background response that is still running.
    returns: its status in data
    effect: change
    groups: [text]
    shape: without-empty
    not_found: *noResponse

  POST /v1/embeddings:
    name: embed
    purpose: Turn text into embedding vectors.
    returns: a preview, with the whole vectors at saved_path
    effect: generate
    groups: [text, retrieval]
    advertise: [model, input]
    needs_one_of: [input, messages]
    vectors: true
    also_at: ["POST /v1/engines/{model}/embeddings", POST /api/embed, POST /api/embeddings]

  POST /v1/rerank:
    name: rerank
    purpose: Order documents by how well they answer a query.
    returns: scores in data.results
    effect: generate
    groups: [text, retrieval]

  POST /v1/moderations:
    name: moderate_text
    purpose: Judge whether a text is harmful or unsafe.
    returns: flags by category in data.results
    effect: generate
    groups: [text, privacy]

  POST /v1/tokenize:
    name: tokenize
    purpose: Split a text into a model's tokens, or count them.
    returns: token ids in data.tokens
    effect: generate
    groups: [text]

  POST /v1/detokenize:
    name: detokenize
    purpose: Turn token ids back into text.
    returns: data.content
    effect: generate
    groups: [text]

  POST /api/pii/analyze:
    name: detect_pii
    purpose: Find personal data and credentials in a text, leaving it as it is.
    returns: data.entities
    effect: generate
    groups: [privacy]
    needs_one_of: [detectors, model]

  POST /api/pii/redact:
    name: redact_pii
    purpose: Blank out the personal data and credentials in a text.
    returns: the cleaned text in data
    effect: generate
    groups: [privacy]
    needs_one_of: [detectors, model]

  GET /api/pii/events:
    name: get_pii_events
    purpose: List recent times that the privacy filter masked or blocked something.
    returns: data.events
    effect: read
    groups: [privacy, admin]
    default_query: &everything { limit: 10000 }
    list: { at: events }
    holds_secrets: true

  # Images, video and 3D

  POST /v1/images/generations:
    name: generate_image
    purpose: Make a picture from a prompt.
    returns: the image and its saved_path
    effect: generate
    groups: [images]
    listed: true
    advertise: [model, negative_prompt, size]
    adapter: negative-prompt
    files: { file: [image, base64], files: [image, base64], ref_images: [image, base64] }
    makes: image

  POST /v1/images/inpainting:
    name: inpaint_image
    purpose: Repaint the masked part of a picture.
    returns: the image and its saved_path
    effect: generate
    groups: [images]
    listed: true
    advertise: []
    files: { image: [image, upload], mask: [image, upload] }
    repaint_with: generate_image
    makes: image

  POST /v1/images/upscale:
    name: upscale_image
    purpose: Enlarge and sharpen a picture.
    returns: the image and its saved_path
    effect: generate
    groups: [images]
    files: { image: [image, upload] }
    makes: image

  POST /video:
    name: generate_video
    purpose: Make a video from a prompt or a picture.
    returns: its saved_path
    effect: generate
    groups: [video]
    listed: true
    advertise: [model, prompt, start_image, num_frames]
    files: { start_image: [image, base64], end_image: [image, base64], audio: [audio, base64] }
    makes: video

  POST /3d/generations:
    name: generate_3d_asset
    purpose: Make a 3D mesh from a picture.
    returns: a GLB file's saved_path
    effect: generate
    groups: [3d]
    listed: true
    advertise: [model, quality]
    files: { image: [image, base64] }
    makes: mesh

  POST /3d/remesh:
    name: remesh_3d_asset
    purpose: Rebuild a GLB mesh as a watertight, printable one.
    returns: its saved_path
    effect: generate
    groups: [3d]
    listed: true
    files: { mesh: [mesh, upload] }
    makes: mesh

  # Vision and faces

  POST /v1/detection:
    name: detect_objects
    purpose: Find and locate the objects in a picture.
    returns: labels and boxes in data.detections
    effect: generate
    groups: [vision]
    advertise: [model, prompt, threshold]
    files: { image: &photo [image, data-uri] }

  POST /v1/depth:
    name: estimate_depth
    purpose: Estimate how far away each pixel of a picture is.
    returns: a preview, with the whole map at saved_path
    effect: generate
    groups: [vision]
    advertise: [model, include_depth, include_points]
    files: { image: *photo }
    vectors: true
    side_doors: [request.dst, request.exports]

  POST /v1/face/analyze:
    name: analyze_face
    purpose: Estimate age, gender and emotion from a photo of a face.
    returns: data.faces
    effect: generate
    groups: [faces, vision]
    files: { img: *photo }

  POST /v1/face/verify:
    name: verify_faces
    purpose: Check whether two photos show the same person.
    returns: data.verified
    effect: generate
    groups: [faces, vision]
    files: { img1: *photo, img2: *photo }

  POST /v1/face/embed:
    name: get_face_embedding
    purpose: Turn a photo of a face into a vector.
    returns: a preview, with the whole vector at saved_path
    effect: generate
    groups: [faces, vision]
    files: { img: *photo }
    vectors: true

  POST /v1/face/register:
    name: register_face
    purpose: Enrol a person's face under a name, for identify_face. It lasts until LocalAI restarts.
    returns: data.id
    effect: change
    groups: [faces, vision]
    files: { img: *photo }
    choices: { model: model }

  POST /v1/face/identify:
    name: identify_face
    purpose: Say which enrolled person a photo shows.
    returns: data.matches
    effect: generate
    groups: [faces, vision]
    files: { img: *photo }

  POST /v1/face/forget:
    name: forget_face
    purpose: Remove an enrolled face.
    effect: destroy
    confirm: remove that enrolled face for good
    groups: [faces, vision]
    not_found: No enrolled face has that id. identify_face gives the ids of its matches.

  # Audio

  POST /v1/audio/speech:
    name: text_to_speech
    purpose: Speak a text aloud.
    returns: the audio and its saved_path
    effect: generate
    groups: [audio]
    listed: true
    advertise: [model, voice, speed]
    makes: audio

  POST /tts:
    name: text_to_speech_legacy
    purpose: The same as text_to_speech, on LocalAI's older /tts route.
    returns: the audio and its saved_path
    effect: generate
    groups: [audio]
    advertise: [model, voice]
    makes: audio
    also_at: [POST /v1/audio/speech]

  POST /v1/text-to-speech/{voice-id}:
    name: text_to_speech_with_voice
    purpose: Speak a text in a named voice, ElevenLabs style.
    returns: the audio and its saved_path
    effect: generate
    groups: [audio]
    listed: true
    advertise: [model_id]
    makes: audio

  POST /v1/sound-generation:
    name: generate_sound
    purpose: Make music or a sound effect from a description.
    returns: the audio and its saved_path
    effect: generate
    groups: [audio]
    listed: true
    advertise: [model_id, text, lyrics, duration_seconds]
    needs_one_of: [text, caption, lyrics]
    makes: audio

  POST /v1/audio/transcriptions:
    name: transcribe_audio
    purpose: Write down the speech in a recording.
    returns: data.text, or subtitles in text
    effect: generate
    groups: [audio]
    advertise: [model, language, translate, response_format]
    files: { file: &recording [audio, upload] }
    stream: transcription

  POST /v1/audio/diarization:
    name: diarize_audio
    purpose: Work out who spoke when in a recording.
    returns: data.segments
    effect: generate
    groups: [audio]
    advertise: [model, num_speakers, include_text, response_format]
    files: { file: *recording }

  POST /v1/audio/classification:
    name: classify_audio
    purpose: Name the sounds in a recording, such as a dog or a siren.
    returns: labels with scores in data
    effect: generate
    groups: [audio]
    files: { file: *recording }

  POST /vad:
    name: detect_speech_segments
    purpose: Find where a WAV recording has speech and where silence.
    returns: start and end seconds in data.segments
    effect: generate
    groups: [audio]
    files: { audio: [audio, samples] }

  POST /audio/transform: &transform
    name: transform_audio
    purpose: Run a recording through an audio model, to remove noise or echo, split stems or convert a voice.
    returns: the audio and its saved_path
    effect: generate
    groups: [audio]
    advertise: [model, reference, response_format]
    files: { audio: *recording, reference: *recording }
    makes: audio
    also_at: [POST /audio/transformations]

  POST /audio/transformations:
    <<: *transform
    name: transform_audio_alternate
    purpose: The same as transform_audio, on its second route.
    also_at: [POST /audio/transform]

  GET /audio/transformations/stream:
    name: stream_audio_transform
    purpose: Send raw PCM frames through an audio model over a WebSocket.
    returns: messages, and the mono PCM at saved_path
    effect: generate
    groups: [audio]
    socket: audio-transform
    arguments:
      session:
        type: object
        hint: How to read and process the frames
        required: [model]
        properties:
          model: { type: string }
          sample_format: { type: string, enum: [S16_LE, F32_LE] }
          sample_rate: { type: integer, minimum: 1 }
          frame_samples: { type: integer, minimum: 1 }
          params: { type: object, additionalProperties: { type: string } }
          reset: { type: boolean }
          type: { type: string, enum: [session.update] }
      frames_base64:
        type: array
        items: { type: string }
        minItems: 1
        hint: Interleaved stereo PCM, signal left and reference right; up to 1 MiB each
      max_messages: { type: integer, minimum: 1, maximum: 100000, hint: Stop after this many; default 100 }
      timeout_seconds: &socketTimeout { type: number, minimum: 0.1, hint: Stop after this long; default 10 }
    required_arguments: [session, frames_base64]
    advertise: [session.sample_rate, session.sample_format]

  # Voices and speakers

  GET /api/voice-profiles:
    name: list_voice_profiles
    purpose: List the saved cloned voices.
    returns: each one's voice value for text_to_speech
    effect: read
    groups: [voices, audio]
    listed: true
    advertise: []
    list:
      { at: data, keep: [id, name, voice, language, description], search: [name, description], page_size: 50 }

  POST /api/voice-profiles:
    name: create_voice_profile
    purpose: Save a voice to clone, from a 1-120 s WAV.
    returns: data.voice for text_to_speech
    effect: change
    groups: [voices, audio]
    other_names: { audio_base64: audio }
    listed: true
    advertise: []
    files: { audio: *recording }

  GET /api/voice-profiles/{id}/audio:
    name: get_voice_profile_audio
    purpose: Fetch the sample recording of a saved cloned voice.
    returns: the audio and its saved_path
    effect: read
    groups: [voices, audio]
    makes: audio
    not_found: &noProfile There is no voice profile with that id. list_voice_profiles has them all.

  DELETE /api/voice-profiles/{id}:
    name: delete_voice_profile
    purpose: Delete a saved cloned voice.
    effect: destroy
    confirm: delete that voice profile and its recording for good
    groups: [voices, audio]
    not_found: *noProfile

  POST /v1/voice/analyze:
    name: analyze_voice
    purpose: Estimate a speaker's age, gender and emotion.
    returns: data.segments
    effect: generate
    groups: [voices, audio]
    listed: true
    advertise: [model]
    files: { audio: &speech [audio, base64] }

  POST /v1/voice/verify:
    name: verify_speakers
    purpose: Check whether two recordings have the same speaker.
    returns: data.verified
    effect: generate
    groups: [voices, audio]
    listed: true
    advertise: [model]
    files: { audio1: *speech, audio2: *speech }

  POST /v1/voice/embed:
    name: get_speaker_embedding
    purpose: Turn a recording of a voice into a vector.
    returns: a preview, with the whole vector at saved_path
    effect: generate
    groups: [voices, audio]
    files: { audio: *speech }
    vectors: true

  POST /v1/voice/register:
    name: register_speaker
    purpose: Enrol a person's voice under a name, for identify_speaker. It lasts until LocalAI restarts.
    returns: data.id
    effect: change
    groups: [voices, audio]
    files: { audio: *speech }
    choices: { model: model }

  POST /v1/voice/identify:
    name: identify_speaker
    purpose: Say which enrolled person is speaking in a recording.
    returns: data.matches
    effect: generate
    groups: [voices, audio]
    files: { audio: *speech }

  POST /v1/voice/forget:
    name: forget_speaker
    purpose: Remove an enrolled speaker.
    effect: destroy
    confirm: remove that enrolled speaker for good
    groups: [voices, audio]
    not_found: No enrolled speaker has that id. identify_speaker gives the ids of its matches.

  # Installed models

  GET /v1/models:
    name: list_models
    purpose: List the names of installed models.
    effect: read
    groups: [models, admin]
    listed: true
    advertise: [query]
    list: { at: data, keep: [id], search: [id], page_size: 200 }
    also_at: [GET /api/tags]

  GET /v1/models/capabilities:
    name: list_model_capabilities
    aliases: [list_installed_models]
    purpose: List installed models with what each can do, such as chat, vision, image, tts or transcript.
    effect: read
    groups: [models, admin]
    listed: true
    advertise: [capability]
    list:
      {
        at: data,
        keep: [id, capabilities],
        search: [id, capabilities],
        filters: { capability: capabilities },
        page_size: 100,
      }
    also_at: [GET /api/models/capabilities]

  GET /api/aliases:
    name: list_model_aliases
    aliases: [list_aliases]
    purpose: List model aliases and the model that each points to.
    effect: read
    groups: [models, admin]
    switch: gallery

  POST /backend/load:
    name: preload_model
    aliases: [load_model]
    purpose: Load a model into memory now, so that its first request is quick.
    effect: change
    groups: [models, admin]
    choices: &model { model: model }

  POST /backend/shutdown:
    name: shutdown_backend
    purpose: Unload a model from memory. It stays installed, and loads again on its next request.
    effect: change
    groups: [models, admin]
    choices: { model: loaded_model }
    not_found: That model is not loaded. get_system_info lists the loaded ones.
    also_at: ["POST /api/nodes/{id}/models/unload"]

  GET /backend/monitor:
    name: get_backend_monitor
    purpose: Get a loaded model's state and memory use.
    effect: read
    groups: [monitoring, admin]
    listed: true
    choices: *model
    not_found: Only a loaded model has a state. get_system_info lists those.

  GET /api/models/{id}/load-status:
    name: get_model_load_status
    purpose: See how far a model's loading has come on a cluster.
    returns: state and progress in data
    effect: read
    groups: [cluster, admin]
    switch: distributed
    not_found: That model is not being loaded now.

  PUT /api/models/{name}/{action}:
    name: set_model_enabled_state
    aliases: [toggle_model_state]
    purpose: Enable or disable a model. A disabled one stays installed and refuses requests.
    effect: change
    groups: [models, admin]
    decodes_path: true
    choices: &named { name: model }
    switch: gallery

  PUT /api/models/toggle-pinned/{name}/{action}:
    name: set_model_pin_state
    aliases: [toggle_model_pinned]
    purpose: Pin a model so that it is never unloaded to make room, or unpin it.
    effect: change
    groups: [models, admin]
    decodes_path: true
    choices: *named
    switch: gallery

  POST /models/delete/{name}:
    name: delete_model
    purpose: Uninstall a model and delete its files. Waits for the outcome.
    effect: destroy
    confirm: delete that model's config and downloaded weights for good
    groups: [models, admin]
    choices: *named
    job: { kind: gallery, id: uuid, poll: get_model_job }
    switch: gallery
    also_at: ["POST /api/models/delete/{id}", "POST /api/nodes/{id}/models/delete"]

  POST /models/reload:
    name: reload_models
    purpose: Read the model config files again, after they were changed on disk.
    effect: change
    groups: [config, admin]
    switch: gallery

  # Model configs

  GET /api/models/config-json/{name}:
    name: get_model_config
    purpose: Read an installed model's config.
    returns: it in data, with secrets hidden
    effect: read
    groups: [config, admin]
    choices: *named
    shape: without-empty
    holds_secrets: true
    switch: webui
    also_at: ["GET /api/models/edit/{name}", "GET /models/edit/{name}"]

  PATCH /api/models/config-json/{name}:
    name: update_model_config
    aliases: [edit_model_config]
    purpose: Change settings in a model's config. Other settings stay; a list is replaced whole. A loaded model needs shutdown_backend to pick it up.
    effect: change
    confirm: rewrite that model's config file, without its comments
    groups: [config, admin]
    other_names: { patch: body }
    decodes_path: true
    choices: *named
    remote_configs: { body.download_files.filename: if-yaml, request.download_files.filename: if-yaml }
    switch: webui
    also_at: ["POST /models/edit/{name}"]

  POST /models/import:
    name: create_model_config
    purpose: Add a model by writing a new config for it, such as for weights that are already on the server.
    effect: change
    confirm: add a model config that LocalAI will run
    groups: [config, admin]
    unused: *named
    remote_configs: { request.download_files.filename: if-yaml }
    switch: gallery

  GET /api/models/config-metadata:
    name: list_model_config_fields
    purpose: Look up the settings that a model's config can hold.
    effect: read
    groups: [config, admin]
    default_query: { section: all }
    advertise: [section, query, offset]
    list:
      { at: fields, keep: [path, ui_type, description], search: [path, label, description], page_size: 40 }
    switch: webui

  GET /api/models/config-metadata/autocomplete/{provider}:
    name: autocomplete_model_config
    purpose: List the values that a config setting can take, such as backend or model names.
    returns: data.values
    effect: read
    groups: [config, admin]
    switch: webui

  POST /api/models/vram-estimate:
    name: estimate_model_vram
    aliases: [vram_estimate]
    purpose: Estimate the GPU memory that an installed model needs at a context size.
    effect: read
    groups: [models, admin]
    other_names: { model_name: model }
    choices: *model
    switch: webui

  # The model gallery

  GET /models/available:
    name: list_installable_models
    aliases: [gallery_search]
    purpose: Search the gallery of models that can be downloaded.
    returns: the best matches in data, and the total
    effect: read
    groups: [gallery, admin]
    advertise: [query, tag, limit, offset]
    list:
      keep: [name, gallery.name, installed, size, description]
      search: [name, tags, description]
      filters: { tag: tags, gallery: gallery.name, backend: backend, installed: installed }
    holds_secrets: true
    switch: gallery
    also_at: [GET /api/models]

  GET /models/galleries:
    name: list_model_galleries
    aliases: [list_galleries]
    purpose: List the sources that LocalAI installs models from.
    effect: read
    groups: [gallery, admin]
    holds_secrets: true
    switch: gallery

  GET /api/models/variants/{id}:
    name: list_model_variants
    purpose: List a gallery model's builds and quantizations, with their sizes and whether each fits this machine.
    returns: data.variants
    effect: read
    groups: [gallery, admin]
    decodes_path: true
    choices: &galleryModel { id: gallery_model }
    switch: webui

  GET /api/models/estimate/{id}:
    name: estimate_gallery_model
    purpose: Estimate a gallery model's download size and memory need, before installing it.
    effect: read
    groups: [gallery, admin]
    decodes_path: true
    choices: *galleryModel
    switch: webui

  POST /models/apply:
    name: install_model
    purpose: Download and install a model from the gallery. Waits for the outcome.
    effect: change
    confirm: download that model and any backend it needs, replacing the config of an installed model of the same name
    groups: [gallery, admin]
    other_names: { model_name: id }
    advertise: [id, name, variant]
    needs_one_of: [id, url]
    choices: *galleryModel
    remote_configs:
      request.url: always
      request.files.filename: if-yaml
      request.overrides.download_files.filename: if-yaml
    # Pausing keeps what has been downloaded so far.
    job: &modelDownload { kind: gallery, id: uuid, poll: get_model_job, cancel: pause_download }
    switch: gallery
    also_at: ["POST /api/models/install/{id}", "POST /api/models/config/{id}"]

  POST /models/import-uri:
    name: import_model_uri
    purpose: Install a model from a Hugging Face, OCI or http address. If several backends fit, the error lists them for the user to pick. Change other settings afterwards with update_model_config.
    effect: change
    confirm: download and set up a model from that address, replacing the config of an installed model of the same name
    groups: [gallery, admin]
    choices: { preferences.backend: known_backend }
    other_names: { backend_preference: preferences.backend }
    advertise: [preferences.backend, preferences.name, preferences.quantizations]
    remote_configs: { request.uri: if-yaml }
    job: *modelDownload
    switch: gallery

  GET /models/jobs:
    name: list_model_jobs
    purpose: List install and delete jobs since LocalAI started, finished ones too.
    effect: read
    groups: [gallery, admin]
    advertise: &searchable [query, offset]
    list: &jobs
      key: uuid
      keep: [uuid, gallery_element_name, processed, progress, message, error]
      search: [gallery_element_name, message]
    holds_secrets: true
    switch: gallery

  GET /models/jobs/{uuid}:
    name: get_model_job
    aliases: [get_job_status]
    purpose: See how a model's install or delete job stands, or wait for it.
    returns: state, with progress in data
    effect: read
    groups: [gallery, admin]
    other_names: { job_id: uuid }
    job: { kind: gallery, poll: get_model_job }
    switch: gallery
    not_found: &noJob There is no job with that id. Jobs are forgotten when LocalAI restarts.
    also_at: ["GET /api/models/job/{uuid}"]

  POST /api/operations/{job_id}/cancel:
    name: cancel_download
    purpose: Cancel a running model or backend download.
    effect: destroy
    confirm: stop that download and throw away what it has fetched
    groups: [gallery, admin]
    switch: webui

  POST /api/operations/{job_id}/pause:
    name: pause_download
    purpose: Stop a running download and keep what it has fetched. Installing again resumes it.
    effect: change
    groups: [gallery, admin]
    switch: webui

  # Backends

  GET /backends:
    name: list_backends
    purpose: List the installed backends, which are the engines that run models.
    effect: read
    groups: [backends, admin]
    advertise: *searchable
    list:
      {
        keep: [Name, Metadata.version, Metadata.alias, upgrade_available, available_version],
        search: [Name],
        page_size: 50,
      }
    holds_secrets: true
    switch: gallery

  GET /backends/available:
    name: list_available_backends
    purpose: Search the gallery of backends (engines) that can be installed.
    effect: read
    groups: [backends, admin]
    advertise: [query, tag, offset]
    list:
      keep: [name, installed, version, description]
      search: [name, tags, description]
      filters: { tag: tags, installed: installed }
    holds_secrets: true
    switch: gallery
    also_at: [GET /api/backends]

  GET /backends/known:
    name: list_known_backends
    purpose: List every backend that LocalAI can import a model for, installed or not.
    effect: read
    groups: [backends, admin]
    advertise: [query, modality]
    list:
      keep: [name, modality, installed]
      search: [name, modality, description]
      filters: { modality: modality, installed: installed }
      page_size: 100
    switch: gallery

  GET /backends/galleries:
    name: list_backend_galleries
    purpose: List the sources that LocalAI installs backends from.
    effect: read
    groups: [backends, admin]
    holds_secrets: true
    switch: gallery

  POST /backends/apply:
    name: install_backend
    purpose: Download and install a backend (engine). Waits for the outcome.
    effect: change
    confirm: download a program that LocalAI will run
    groups: [backends, admin]
    other_names: { backend_name: id }
    choices: { id: gallery_backend }
    job: &backendDownload { kind: gallery, id: id, poll: get_backend_job, cancel: pause_download }
    switch: gallery
    also_at:
      - POST /api/backends/install/{id}
      - POST /api/backends/install-external
      - POST /api/nodes/{id}/backends/install

  POST /backends/upgrade/{name}:
    name: upgrade_backend
    purpose: Upgrade an installed backend to its newest version. Waits for the outcome.
    effect: change
    confirm: replace that backend with a newer program that LocalAI will run
    groups: [backends, admin]
    choices: &backend { name: backend }
    job: *backendDownload
    switch: gallery
    also_at: ["POST /api/backends/upgrade/{name}", "POST /api/nodes/{id}/backends/upgrade"]

  POST /backends/delete/{name}:
    name: delete_backend
    purpose: Uninstall a backend. Waits for the outcome.
    effect: destroy
    confirm: delete that backend, after which the models that need it cannot load
    groups: [backends, admin]
    choices: *backend
    job: { kind: gallery, id: id, poll: get_backend_job }
    switch: gallery
    also_at:
      - POST /api/backends/delete/{id}
      - POST /api/backends/system/delete/{name}
      - POST /api/nodes/{id}/backends/delete

  GET /backends/upgrades:
    name: list_backend_upgrades
    purpose: List the installed backends that have a newer version.
    effect: read
    groups: [backends, admin]
    switch: gallery
    also_at: [GET /api/backends/upgrades]

  POST /backends/upgrades/check:
    name: check_backend_upgrades
    purpose: Make LocalAI look for new backend versions now, and install them if it is set to upgrade by itself.
    effect: change
    groups: [backends, admin]
    note: This is what was known before the check. Call list_backend_upgrades in a moment for its findings.
    switch: gallery
    also_at: [POST /api/backends/upgrades/check]

  GET /backends/jobs:
    name: list_backend_jobs
    purpose: List backend install, upgrade and delete jobs, from the one list that they share with model jobs.
    effect: read
    groups: [backends, admin]
    advertise: *searchable
    list: *jobs
    note: From /models/jobs, since LocalAI keeps model and backend jobs in one list.
    holds_secrets: true
    switch: gallery

  GET /backends/jobs/{uuid}:
    name: get_backend_job
    purpose: See how a backend's install, upgrade or delete job stands, or wait for it.
    returns: state, with progress in data
    effect: read
    groups: [backends, admin]
    other_names: { job_id: uuid }
    job: { kind: gallery, poll: get_backend_job }
    switch: gallery
    not_found: *noJob
    also_at: ["GET /api/backends/job/{uuid}"]

  # Monitoring

  GET /system:
    name: get_system_info
    aliases: [system_info]
    purpose: List the models loaded in memory and the installed backends.
    effect: read
    groups: [monitoring, admin]
    listed: true

  GET /version:
    name: get_version
    purpose: Get LocalAI's version.
    effect: read
    groups: [monitoring, admin]
    also_at: [GET /api/version]

  GET /api/features:
    name: get_features
    purpose: See which optional parts of LocalAI are on, such as agents, MCP and distributed mode.
    effect: read
    groups: [monitoring, admin]

  GET /api/resources:
    name: get_resources
    purpose: Get the server's GPUs, and its total and free VRAM and RAM in bytes.
    effect: read
    groups: [monitoring, admin]
    switch: webui

  GET /metrics:
    name: get_metrics
    purpose: Get Prometheus metrics, such as call counts and latency.
    effect: read
    groups: [monitoring, admin]
    listed: true
    advertise: *searchable
    shape: metric-lines
    list: { search: [], page_size: 50 }
    switch: metrics

  GET /tokenMetrics:
    name: get_token_metrics
    purpose: Get token counts by model, from LocalAI's usage report.
    effect: read
    groups: [monitoring]
    listed: true
    advertise: [period]
    list: &usage
      at: usage
      keep: [bucket, model, prompt_tokens, completion_tokens, request_count]
      filters: { model: model }
      newest_last: true
    note: &fromUsage From /api/usage, since LocalAI does not serve its documented token metrics.

  GET /v1/tokenMetrics:
    name: get_token_metrics_v1
    purpose: The same as get_token_metrics, from LocalAI's usage report.
    effect: read
    groups: [monitoring]
    advertise: [period]
    list: *usage
    note: *fromUsage

  GET /api/usage:
    name: get_usage_stats
    purpose: Get this key's requests and tokens by model over a period. For other users, use get_all_usage_stats.
    returns: data.totals and data.usage
    effect: read
    groups: [monitoring, admin]
    advertise: [period, model]
    list: *usage
    also_at: [GET /api/auth/usage]

  GET /api/usage/all:
    name: get_all_usage_stats
    purpose: Get every user's requests and tokens over a period, or one user's.
    returns: data.totals and data.usage
    effect: read
    groups: [monitoring, admin]
    advertise: [period, user_id, model]
    list:
      <<: *usage
      keep: [bucket, user_name, user_id, model, prompt_tokens, completion_tokens, request_count]

  GET /api/middleware/status:
    name: get_middleware_status
    purpose: See how the privacy filter, routers, proxy and concurrency limits are set up.
    effect: read
    groups: [monitoring, routing, admin]
    shape: without-empty
    also_at: [GET /api/router/status]

  GET /api/backend-logs:
    name: list_backend_log_models
    purpose: List the models that have backend logs.
    effect: read
    groups: [logs, admin]
    switch: standalone

  GET /api/backend-logs/{modelId}:
    name: get_backend_logs
    purpose: Read what a model's backend has printed, newest line first, such as why it failed. For a name with a slash, use stream_backend_logs.
    effect: read
    groups: [logs, admin]
    advertise: [query, limit, offset]
    shape: plain-text
    list: { search: [text], filters: { stream: stream }, page_size: 40, newest_last: true }
    holds_secrets: true
    switch: standalone
    also_at: ["GET /api/nodes/{id}/backend-logs/{modelId}"]

  GET /ws/backend-logs/{modelId}:
    name: stream_backend_logs
    purpose: Follow a model's backend log live for a few seconds.
    returns: messages
    effect: read
    groups: [logs, admin]
    socket: log-tail
    arguments:
      max_messages: { type: integer, minimum: 1, maximum: 100000, hint: Stop after this many; default 50 }
      timeout_seconds: *socketTimeout
    holds_secrets: true
    switch: standalone

  POST /api/backend-logs/{modelId}/clear:
    name: clear_backend_logs
    purpose: Erase a model's backend log.
    effect: destroy
    confirm: erase that model's backend log
    groups: [logs, admin]
    switch: standalone

  GET /api/traces:
    name: list_request_traces
    purpose: List recent API requests, newest first, with status and duration in nanoseconds. LocalAI needs LOCALAI_ENABLE_TRACING.
    effect: read
    groups: [logs, admin]
    advertise: &paged [limit, offset]
    list:
      keep: [id, timestamp, duration, request.method, request.path, response.status, error]
      paged_upstream: true
    holds_secrets: true

  GET /api/traces/{id}:
    name: get_request_trace
    purpose: Read one traced API request with its headers and bodies.
    effect: read
    groups: [logs, admin]
    holds_secrets: true
    not_found: &noTrace There is no trace with that id. Old ones are dropped.

  GET /api/traces/summary:
    name: summarize_request_traces
    purpose: Sum up recent API requests as counts, errors and latency.
    effect: read
    groups: [logs, admin]

  POST /api/traces/clear:
    name: clear_request_traces
    purpose: Erase all API request traces.
    effect: destroy
    confirm: erase every API request trace
    groups: [logs, admin]

  GET /api/backend-traces:
    name: list_backend_traces
    purpose: List recent backend operations, such as model loads and inference, with errors and duration in nanoseconds.
    effect: read
    groups: [logs, admin]
    advertise: *paged
    list: { keep: [id, timestamp, duration, type, model_name, summary, error], paged_upstream: true }
    holds_secrets: true

  GET /api/backend-traces/{id}:
    name: get_backend_trace
    purpose: Read one traced backend operation with its input and output.
    effect: read
    groups: [logs, admin]
    holds_secrets: true
    not_found: *noTrace

  POST /api/backend-traces/clear:
    name: clear_backend_traces
    purpose: Erase all backend operation traces.
    effect: destroy
    confirm: erase every backend operation trace
    groups: [logs, admin]

  # Routers

  POST /api/router/decide:
    name: route_prompt
    purpose: Ask a router which model it would send a prompt to, without running it.
    effect: generate
    groups: [routing]
    choices: { router: router }

  POST /api/router/{name}/corpus:
    name: add_router_examples
    aliases: [seed_router_corpus]
    purpose: Teach a router with labelled example prompts.
    effect: change
    groups: [routing, admin]
    other_names: { router: name }
    choices: &router { name: router }

  GET /api/router/{name}/corpus/stats:
    name: get_router_corpus_stats
    purpose: Count a router's example prompts by label.
    effect: read
    groups: [routing, admin]
    other_names: { router: name }
    choices: *router

  DELETE /api/router/{name}/corpus:
    name: clear_router_examples
    aliases: [clear_router_corpus]
    purpose: Delete all of a router's example prompts.
    effect: destroy
    confirm: delete every example prompt of that router for good
    groups: [routing, admin]
    other_names: { router: name }
    choices: *router

  GET /api/router/decisions:
    name: get_router_decisions
    purpose: List which model the routers picked for recent requests, and why.
    returns: data.decisions
    effect: read
    groups: [routing, admin]
    default_query: *everything
    list: { at: decisions }
    holds_secrets: true

  # Agent tasks and their jobs

  GET /api/agent/tasks:
    name: list_agent_tasks
    purpose: List agent tasks, which are saved prompts that run on demand or on a schedule.
    effect: read
    groups: [agents]
    advertise: *searchable
    list:
      { at: tasks, keep: [id, name, description, model, enabled, cron], search: [name, description, prompt] }
    holds_secrets: true
    switch: mcp

  POST /api/agent/tasks:
    name: create_agent_task
    purpose: Save a prompt as a task that an MCP-enabled model runs on demand or on a cron schedule.
    returns: data.id
    effect: change
    groups: [agents]
    advertise: [description, cron]
    choices: *model
    switch: mcp

  GET /api/agent/tasks/{id}:
    name: get_agent_task
    purpose: Read one agent task's definition.
    effect: read
    groups: [agents]
    holds_secrets: true
    switch: mcp
    not_found: &noTask There is no task with that id. list_agent_tasks has them all.

  PUT /api/agent/tasks/{id}:
    name: update_agent_task
    purpose: Change an agent task. Fields that you leave out keep their values.
    effect: change
    groups: [agents]
    advertise: [name, model, prompt, cron, enabled]
    clearable: [cron, description]
    keeps_from: get_agent_task
    choices: *model
    switch: mcp
    not_found: *noTask

  DELETE /api/agent/tasks/{id}:
    name: delete_agent_task
    purpose: Delete an agent task and its schedule.
    effect: destroy
    confirm: delete that task and its schedule for good
    groups: [agents]
    switch: mcp
    not_found: *noTask

  POST /api/agent/tasks/{name}/execute:
    name: run_agent_task
    purpose: Run an agent task now, by its name. Waits for the outcome.
    returns: data.result
    effect: change
    groups: [agents]
    choices: { name: task }
    job: &agentRun { kind: agent, id: job_id, poll: get_agent_job, cancel: cancel_agent_job }
    switch: mcp

  POST /api/agent/jobs/execute:
    name: run_agent_job
    purpose: Run an agent task now, by its id, with parameters and files. Waits for the outcome.
    returns: data.result
    effect: change
    groups: [agents]
    advertise: [parameters, images, files]
    files:
      {
        images: [image, data-uri],
        videos: [video, data-uri],
        audios: [audio, data-uri],
        files: [any, data-uri],
      }
    job: *agentRun
    switch: mcp

  GET /api/agent/jobs:
    name: list_agent_jobs
    purpose: List the runs of agent tasks, with their status.
    effect: read
    groups: [agents]
    advertise: [task_id, status, offset]
    list: { at: jobs, keep: [id, task_id, status, created_at, result, error] }
    holds_secrets: true
    switch: mcp

  GET /api/agent/jobs/{id}:
    name: get_agent_job
    purpose: See how one run of an agent task stands, or wait for it.
    returns: state and data.result
    effect: read
    groups: [agents]
    other_names: { job_id: id }
    job: { kind: agent, poll: get_agent_job }
    switch: mcp
    not_found: &noRun There is no job with that id. list_agent_jobs has them all.

  POST /api/agent/jobs/{id}/cancel:
    name: cancel_agent_job
    purpose: Stop a run of an agent task.
    effect: change
    groups: [agents]
    other_names: { job_id: id }
    switch: mcp
    not_found: *noRun

  DELETE /api/agent/jobs/{id}:
    name: delete_agent_job
    purpose: Delete the record of one run of an agent task.
    effect: destroy
    confirm: delete that run and its result for good
    groups: [agents]
    switch: mcp
    not_found: *noRun

  GET /api/agents:
    name: list_agents
    purpose: List the standing agents in LocalAI's agent pool.
    returns: data.agents
    effect: read
    groups: [agents]
    switch: agents

  # Vector stores and collections

  POST /stores/set:
    name: store_vectors
    purpose: Put vectors, each with a text, into a vector store. The default store lasts until LocalAI restarts.
    effect: change
    groups: [retrieval]
    advertise: &store [store]
    files: &keys { keys: [any, vectors] }

  POST /stores/get:
    name: get_stored_vectors
    purpose: Get the texts stored under exact vectors in a vector store.
    returns: data.values
    effect: read
    groups: [retrieval]
    advertise: *store
    files: *keys
    vectors: true
    verbatim: true

  POST /stores/find:
    name: find_similar_vectors
    purpose: Find the entries of a vector store that are nearest to a vector.
    returns: data.values and data.similarities
    effect: read
    groups: [retrieval]
    advertise: *store
    files: { key: [any, vector] }
    vectors: true
    verbatim: true

  POST /stores/delete:
    name: delete_stored_vectors
    purpose: Remove entries from a vector store.
    effect: destroy
    confirm: remove those entries from the vector store
    groups: [retrieval]
    advertise: *store
    files: *keys

  GET /api/agents/collections:
    name: list_collections
    purpose: List the document collections (knowledge bases).
    returns: data.collections
    effect: read
    groups: [retrieval]
    advertise: []
    switch: agents

  POST /api/agents/collections:
    name: create_collection
    purpose: Create an empty document collection (knowledge base).
    effect: change
    groups: [retrieval]
    unused: { name: collection }
    switch: agents

  POST /api/agents/collections/{name}/upload:
    name: upload_to_collection
    purpose: Add a text, Markdown or PDF file to a document collection.
    effect: change
    groups: [retrieval]
    decodes_path: true
    choices: &collection { name: collection }
    switch: agents

  GET /api/agents/collections/{name}/entries:
    name: list_collection_entries
    purpose: List the files in a document collection.
    returns: data.entries
    effect: read
    groups: [retrieval]
    decodes_path: true
    advertise: *searchable
    list: { at: entries, search: [], page_size: 100 }
    choices: *collection
    switch: agents

  POST /api/agents/collections/{name}/search:
    name: search_collection
    purpose: Find the passages in a document collection that answer a question.
    returns: data.results
    effect: read
    groups: [retrieval]
    decodes_path: true
    choices: *collection
    shape: without-empty
    vectors: true
    verbatim: true
    switch: agents

  # Clusters

  GET /api/nodes:
    name: list_nodes
    purpose: List the worker nodes of a distributed LocalAI, with their health and memory.
    effect: read
    groups: [cluster, admin]
    advertise: *searchable
    list:
      keep:
        [
          id,
          name,
          node_type,
          status,
          total_vram,
          available_vram,
          available_ram,
          vram_budget,
          max_replicas_per_model,
          labels,
        ]
      search: [name, status]
    holds_secrets: true
    switch: distributed

  GET /api/nodes/models:
    name: list_cluster_models
    purpose: List which models are loaded on which worker nodes.
    effect: read
    groups: [cluster, admin]
    advertise: *searchable
    list:
      {
        keep: [model_name, node_id, replica_index, state, in_flight],
        search: [model_name, node_id],
        page_size: 40,
      }
    switch: distributed

  PUT /api/nodes/{id}/max-replicas-per-model:
    name: set_node_max_replicas
    purpose: Limit how many copies of one model a worker node may run.
    effect: change
    groups: [cluster, admin]
    choices: &node { id: node }
    switch: distributed

  DELETE /api/nodes/{id}/max-replicas-per-model:
    name: reset_node_max_replicas
    purpose: Give a worker node back its own limit on copies of a model.
    effect: change
    groups: [cluster, admin]
    choices: *node
    switch: distributed

  PUT /api/nodes/{id}/vram-budget:
    name: set_node_vram_budget
    purpose: Cap the GPU memory that a worker node may use.
    effect: change
    groups: [cluster, admin]
    other_names: { node_id: id, budget: value }
    choices: *node
    switch: distributed

  DELETE /api/nodes/{id}/vram-budget:
    name: reset_node_vram_budget
    purpose: Remove the cap on a worker node's GPU memory.
    effect: change
    groups: [cluster, admin]
    choices: *node
    switch: distributed

  GET /api/nodes/scheduling:
    name: list_scheduling
    purpose: List the cluster's rules for where and in how many replicas models run.
    effect: read
    groups: [cluster, admin]
    switch: distributed

  GET /api/nodes/scheduling/{model_name}:
    name: get_scheduling
    purpose: Read one model's scheduling rule in the cluster.
    effect: read
    groups: [cluster, admin]
    choices: &rule { model_name: rule }
    switch: distributed

  POST /api/nodes/scheduling:
    name: set_scheduling
    purpose: Set on which nodes and in how many replicas a model runs. Replaces its rule, so give every value that should stay.
    effect: change
    confirm: replace that model's scheduling rule, resetting any selector or replica count not given
    groups: [cluster, admin]
    clearable: [route_policy]
    advertise: [min_replicas, max_replicas, node_selector, spread_all, route_policy]
    choices: { model_name: model }
    switch: distributed

  DELETE /api/nodes/scheduling/{model_name}:
    name: delete_scheduling
    purpose: Delete a model's scheduling rule in the cluster.
    effect: destroy
    confirm: delete that model's scheduling rule
    groups: [cluster, admin]
    choices: *rule
    switch: distributed

  GET /api/p2p:
    name: list_p2p_nodes
    purpose: List the peers in LocalAI's peer-to-peer network.
    effect: read
    groups: [cluster, admin]
    also_at: [GET /api/p2p/workers, GET /api/p2p/federation]

  GET /api/p2p/token:
    name: get_p2p_token
    purpose: Reveal the secret token with which a machine joins the peer-to-peer network.
    returns: it in text, empty when p2p is off
    effect: read
    reveals_secret: true
    confirm: show the credential of the peer-to-peer network in this conversation
    groups: [cluster, admin]

  # Branding and guides

  GET /api/branding:
    name: get_branding
    purpose: Get the name, tagline and logo addresses that LocalAI's web page shows.
    effect: read
    groups: [branding, admin]
    switch: webui

  POST /api/settings:
    name: set_branding
    purpose: Set the name or tagline that LocalAI's web page shows.
    effect: change
    groups: [branding, admin]
    clearable: [instance_name, instance_tagline]
    # Only raw_request can send these. Every model installed later takes its config from a gallery.
    remote_configs: { request.galleries.url: always, request.backend_galleries.url: always }
    switch: webui

  GET /branding/asset/{kind}:
    name: get_branding_asset
    purpose: Fetch the uploaded logo or favicon.
    returns: the image and its saved_path
    effect: read
    groups: [branding, admin]
    makes: image
    switch: webui
    not_found: No such picture has been uploaded.

  POST /api/branding/asset/{kind}:
    name: upload_branding_asset
    purpose: Replace the logo or favicon of LocalAI's web page.
    effect: change
    groups: [branding, admin]
    files: { file: [image, upload] }
    switch: webui

  DELETE /api/branding/asset/{kind}:
    name: reset_branding_asset
    purpose: Go back to the default logo or favicon.
    effect: destroy
    confirm: delete the uploaded picture
    groups: [branding, admin]
    switch: webui

  GET /api/instructions:
    name: list_instruction_guides
    purpose: List LocalAI's own guides to its HTTP API.
    effect: read
    groups: [guides]
    advertise: [query]
    list: { at: instructions, keep: [name, description], search: [name, description], page_size: 50 }

  GET /api/instructions/{name}:
    name: get_instruction_guide
    purpose: Read one of LocalAI's own guides to its HTTP API.
    returns: Markdown in text
    effect: read
    groups: [guides]
    choices: { name: guide }
    verbatim: true

  GET /swagger/doc.json:
    name: get_swagger
    purpose: Fetch the running LocalAI's whole Swagger (OpenAPI) document.
    returns: a preview, with the whole at saved_path
    effect: read
    groups: [guides]
    verbatim: true
