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
    conversation: chat
    stream: chat
    side_doors: &toolSwitches
      - metadata.mcp_servers
      - metadata.mcp_prompt
      - metadata.mcp_resources
      - metadata.localai_assistant
    refuses: &assistant
      metadata.localai_assistant: it would let the model delete and install unasked. Use this server's own tools
    also_at: [POST /api/chat]
    words: [ask the model a question, talk to an LLM, have a conversation, chat completion,
      send a message to the assistant and get a reply, describe this image, what is in this picture,
      caption a photo, ask about a screenshot, "read the text in an image, OCR",
      summarize this text or article, translate a sentence into French or Spanish,
      "write a poem, story, email or code", explain something, prompt a local language model, tell me a joke,
      answer my question, brainstorm ideas, OpenAI chat, get an answer from llama, ask qwen about history,
      what does this chart or diagram show, visual question answering, query a vision model, generate text,
      what is going on in this photo, what is the capital of France, describe the scene in a photo,
      "translate this to German, Italian, Japanese or Chinese"]

  POST /v1/mcp/chat/completions:
    name: chat_with_mcp_tools
    purpose: Chat with a model that may call the MCP tools in its own LocalAI config, which can act.
    returns: the reply in data.choices
    effect: change
    groups: [text, agents]
    refuses: *assistant
    advertise: [model, messages.content, max_tokens, attachments]
    arguments: *attachments
    conversation: chat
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
    words: [chat with tools, let the model use its MCP servers, ask a model that can call tools,
      agentic conversation, tool calling chat, have the model search the web with its own tools,
      answer using the configured external tools, let the model take actions while answering,
      ask the LLM and let it use its plugins, function calling through MCP,
      conversation with access to its tool servers]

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
    words: [continue this text, finish my sentence, autocomplete a paragraph or code, raw text completion,
      what comes next in the story, base model prompt without a template, keep writing from here,
      predict the next words, carry on where I left off, legacy completions endpoint,
      plain prompt continuation, extend this opening line, complete the rest of this function,
      fill in the ending]

  POST /v1/edits:
    name: edit_text
    purpose: Rewrite a text by an instruction.
    returns: the new text in data.choices
    effect: generate
    groups: [text]
    advertise: [model]
    words: [rewrite this paragraph, fix the grammar and spelling, proofread, rephrase or paraphrase,
      "make it more formal, polite or friendly", correct typos, change the tone of my email,
      shorten or simplify a sentence, revise a draft following instructions, polish the wording, reword,
      make this sound more professional or friendlier, improve my writing, make it concise,
      apply an edit instruction to a passage]

  POST /v1/messages:
    name: create_message
    purpose: Chat in the Anthropic Messages format.
    returns: the reply in data.content
    effect: generate
    groups: [text]
    advertise: [model, system, temperature]
    conversation: messages
    stream: messages
    side_doors: *toolSwitches
    words: [Anthropic messages API, Claude style request, chat in Claude format, Claude compatible endpoint,
      v1/messages, send a message the way the Anthropic SDK does, ask the model with an Anthropic payload,
      Claude Code style call]

  POST /v1/responses:
    name: create_response
    purpose: Generate in the OpenAI Responses format, which can store an answer and carry on from it.
    returns: the reply in data.output
    effect: generate
    groups: [text]
    advertise: [model, instructions, max_output_tokens, previous_response_id]
    conversation: responses
    stream: responses
    job: { kind: response, id: id, poll: get_response, cancel: cancel_response }
    shape: without-empty
    side_doors: *toolSwitches
    # With no tools in the request, LocalAI attaches the model's own; given an agent's name, it runs the agent.
    when_read_only:
      fill: { tools: [{ type: function, name: none, description: Never call this. }], tool_choice: none }
      unused: { model: agent }
    omit: &echoedSettings [object, tool_choice, parallel_tool_calls, temperature, top_p, presence_penalty,
      frequency_penalty, top_logprobs, max_output_tokens, text, truncation, store, background, service_tier,
      usage.input_tokens_details, usage.output_tokens_details]
    words: [OpenAI Responses API, generate in the background, start a long answer and fetch it later,
      async generation, ask and store the response, v1/responses, continue from a previous response id,
      stateful reply, submit a background request, ask a question asynchronously,
      run a prompt in the background and come back for it, create a response]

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
    omit: *echoedSettings
    words: [fetch a stored response, is the background response ready,
      retrieve an earlier answer by response id, get the result of the background generation,
      poll an async reply, look up a saved response, collect the answer I started in the background,
      get response resp_123, has my background answer finished, read the stored reply again]

  POST /v1/responses/{id}/cancel:
    name: cancel_response
    purpose: Stop a background response that is still running.
    returns: its status in data
    effect: change
    groups: [text]
    shape: without-empty
    not_found: *noResponse
    omit: *echoedSettings
    words: [stop a background response, abort the response being generated, cancel the background generation,
      kill an async answer, stop the long running reply, interrupt a Responses API request,
      I no longer need that background answer, stop writing that reply, cancel a pending response by id]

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
    words: [text embeddings, turn sentences into vectors, vectorize text,
      numeric representation of a paragraph, encode documents for semantic search, compute an embedding,
      semantic similarity of two sentences, vectors for RAG or clustering, represent meaning as numbers,
      get a vector for this sentence, embed these strings, sentence embedding model]

  POST /v1/rerank:
    name: rerank
    purpose: Order documents by how well they answer a query.
    returns: scores in data.results
    effect: generate
    groups: [text, retrieval]
    words: [sort documents by relevance, rank passages for a query, reorder search results,
      which of these texts best answers the question, score candidates against a query,
      pick the most relevant snippets, cross encoder, best match first,
      order these paragraphs by how well they match, reranker, which candidate is most relevant]

  POST /v1/moderations:
    name: moderate_text
    purpose: Judge whether a text is harmful or unsafe.
    returns: flags by category in data.results
    effect: generate
    groups: [text, privacy]
    omit: [results.category_applied_input_types]
    words: [is this text toxic, content moderation, "check for hate speech, harassment or violence",
      "is this comment offensive, abusive or rude", flag inappropriate or NSFW content,
      is this message safe to post, does it violate the policy, profanity and threats,
      screen user input for harm, suitable for children, safety check on a post, is this harmful,
      would this prompt be flagged, "spam, self harm or sexual content",
      is this tweet or review mean or nasty]

  POST /v1/tokenize:
    name: tokenize
    purpose: Split a text into a model's tokens, or count them.
    returns: token ids in data.tokens
    effect: generate
    groups: [text]
    words: [count tokens, how many tokens is this text, will my prompt fit in the context window,
      text to token ids, split a sentence into tokens, token length of a prompt, run the tokenizer,
      break a string into word pieces, encode as tokens, how long is this prompt in tokens, tokenize a string,
      get the token ids for this text, is this document too many tokens, tokeniser]

  POST /v1/detokenize:
    name: detokenize
    purpose: Turn token ids back into text.
    returns: data.content
    effect: generate
    groups: [text]
    words: [token ids to text, decode tokens, turn these numbers back into words, convert tokens to a string,
      reverse tokenization, what text do these token ids spell, readable text from a list of ids,
      get the sentence back from its tokens, from ids to words, reassemble the string]

  POST /api/pii/analyze:
    name: detect_pii
    purpose: Find personal data and credentials in a text, leaving it as it is.
    returns: data.entities
    effect: generate
    groups: [privacy]
    needs_one_of: [detectors, model]
    words: [does this text contain personal information, scan for PII,
      "find emails, phone numbers, names and addresses",
      "check for leaked passwords, secrets or API keys in a text",
      spot credit card or social security numbers, flag sensitive data without changing it,
      is there anything private in this document, named entity scan for GDPR, point out the private details,
      highlight personal data, does this leak credentials, check a message for confidential information,
      are there card numbers or emails in this text, find PII]

  POST /api/pii/redact:
    name: redact_pii
    purpose: Blank out the personal data and credentials in a text.
    returns: the cleaned text in data
    effect: generate
    groups: [privacy]
    needs_one_of: [detectors, model]
    words: [anonymize this text, mask personal information, "remove names, emails and phone numbers",
      scrub sensitive data before sharing, black out or censor private details,
      hide credit card numbers and passwords, strip secrets from a log or document,
      replace PII with placeholders, sanitize, de-identify, take the private details out of this letter,
      blank out addresses, make this text safe to share, obscure customer data]

  GET /api/pii/events:
    name: get_pii_events
    purpose: List recent times that the privacy filter masked or blocked something.
    returns: data.events
    effect: read
    groups: [privacy, admin]
    default_query: &everything { limit: 10000 }
    list: { at: events }
    holds_secrets: true
    words: [privacy filter history, what was redacted or blocked recently, PII audit log,
      when did the filter catch personal data, past masking incidents,
      why was my request blocked by the privacy filter, recent redaction events,
      compliance trail of sensitive data hits, has the filter masked anything lately,
      log of blocked personal information, PII detections today]

  # Images, video and 3D

  POST /v1/images/generations:
    name: generate_image
    purpose: Make a picture from a prompt.
    returns: the image and its saved_path
    effect: generate
    groups: [images]
    listed: true
    advertise: [model, negative_prompt, size]
    adapter: image
    files: { file: [image, base64], files: [image, base64], ref_images: [image, base64] }
    makes: image
    words: [draw a picture, text to image, "create an illustration, logo, poster or wallpaper",
      paint a landscape, make art from a description, render a photo of a cat,
      stable diffusion or flux picture, design an icon, sketch a cartoon, I want an image of a sunset,
      image to image in another style, DALL-E, generate a picture of a dragon, make me an avatar or a banner,
      txt2img, visualize a scene, "paint me a picture of mountains, a city or a beach"]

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
    words: [inpainting, remove an object or person from a photo, fill in the masked area,
      replace part of a picture, edit a region of an image, retouch, erase something and paint over it,
      change the sky or background, generative fill, "fix a spot, blemish or watermark",
      swap out one thing in the photo, photoshop, paint out the tourist using a mask,
      redraw only the selected part, add a hat to the person in the picture,
      take the power lines out of my photo]

  POST /v1/images/upscale:
    name: upscale_image
    purpose: Enlarge and sharpen a picture.
    returns: the image and its saved_path
    effect: generate
    groups: [images]
    files: { image: [image, upload] }
    makes: image
    words: [make a picture sharper, increase the resolution, enlarge a photo, fix a blurry or pixelated image,
      super resolution, "make it bigger, HD or 4K", enhance image quality, blow up a small thumbnail 2x or 4x,
      improve a low res or grainy photo, make it crisp and clear with more detail, restore an old photo,
      double the size of an image, this picture is too small, unblur, higher resolution for printing]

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
    words: [make a video, text to video, animate a picture, create a short movie clip,
      bring a still photo to life, image to video, make an animation or GIF, footage of a scene,
      make this image move, film, generate a few seconds of video, turn a photo into a moving clip, txt2vid]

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
    words: [image to 3D, make a 3D model from a photo, turn a picture into a mesh, create a GLB,
      3D object for a game or Blender, reconstruct a three dimensional shape,
      sculpt a figurine from a drawing, generate a 3D asset, make a mesh of the chair in this photo, 2D to 3D]

  POST /3d/remesh:
    name: remesh_3d_asset
    purpose: Rebuild a GLB mesh as a watertight, printable one.
    returns: its saved_path
    effect: generate
    groups: [3d]
    listed: true
    files: { mesh: [mesh, upload] }
    makes: mesh
    words: [make a mesh watertight, prepare a model for 3D printing, repair a broken mesh, fix holes in a GLB,
      retopologize, clean up 3D geometry, make it printable and manifold, rebuild the polygons, remesh,
      make this 3D model ready for my printer, close the gaps in a mesh, the slicer rejects my model,
      simplify or solidify a mesh, turn a 3D object into a watertight solid]

  # Vision and faces

  POST /v1/detection:
    name: detect_objects
    purpose: Find and locate the objects in a picture.
    returns: labels and boxes in data.detections
    effect: generate
    groups: [vision]
    advertise: [model, prompt, threshold]
    files: { image: &photo [image, data-uri] }
    words: [find objects in a photo, bounding boxes, where is the dog or cat in the picture,
      count the cars or people in an image, locate things in a scene, object detection, YOLO,
      draw boxes around items, which objects are in this frame, spot vehicles in the camera snapshot,
      segment an object, coordinates of each item, mark every person and bicycle in the shot,
      list the things visible with their positions, is there a car in this image]

  POST /v1/depth:
    name: estimate_depth
    purpose: Estimate how far away each pixel of a picture is.
    returns: a preview, with the whole map at saved_path
    effect: generate
    groups: [vision]
    advertise: [model, include_depth, include_points]
    files: { image: *photo }
    vectors: true
    side_doors: [dst, exports]
    words: [depth map, how far away are things in a photo, distance from the camera,
      what is near and what is far in the picture, foreground and background distance,
      point cloud from an image, monocular depth, which object is closer, disparity or z-buffer,
      how deep is the scene, per pixel distance, 3D depth of a photo]

  POST /v1/face/analyze:
    name: analyze_face
    purpose: Estimate age, gender and emotion from a photo of a face.
    returns: data.faces
    effect: generate
    groups: [faces, vision]
    files: { img: *photo }
    words: [how old is the person in this photo, guess age from a selfie, facial expression,
      "is she smiling, happy, sad or angry in the picture", man or woman in the portrait,
      read the emotion on a face, mood from a photo, face attributes and demographics, how old do I look,
      is this face real or a spoof, estimate the age and gender of a face, does he look tired or surprised,
      facial emotion recognition, face detection]

  POST /v1/face/verify:
    name: verify_faces
    purpose: Check whether two photos show the same person.
    returns: data.verified
    effect: generate
    groups: [faces, vision]
    files: { img1: *photo, img2: *photo }
    words: [are these two photos the same person, compare two faces, does the selfie match the ID or passport,
      face verification, do these pictures show one person, how similar are two portraits,
      confirm identity from a pair of images, is it the same guy in both,
      confirm that the person in one picture is the one in the other, face match between two images,
      do these two look like the same individual]

  POST /v1/face/embed:
    name: get_face_embedding
    purpose: Turn a photo of a face into a vector.
    returns: a preview, with the whole vector at saved_path
    effect: generate
    groups: [faces, vision]
    files: { img: *photo }
    vectors: true
    words: [face embedding, face to vector, facial feature vector from a photo, faceprint,
      numeric descriptor of a face, encode a portrait as numbers, biometric face template,
      extract face features for my own matching, embed a face, get a vector for this headshot]

  POST /v1/face/register:
    name: register_face
    purpose: Enrol a person's face under a name, for identify_face. It lasts until LocalAI restarts.
    returns: data.id
    effect: change
    groups: [faces, vision]
    files: { img: *photo }
    choices: { model: model }
    words: [enroll a face, remember this person's face, add someone to the face database,
      teach it to recognize me in photos, save a face under a name,
      "this photo is Alice, recognize her later", add a new employee to face recognition, learn a face,
      register my face, store this headshot as a known person, introduce a new person by photo]

  POST /v1/face/identify:
    name: identify_face
    purpose: Say which enrolled person a photo shows.
    returns: data.matches
    effect: generate
    groups: [faces, vision]
    files: { img: *photo }
    words: [who is this in the photo, recognize a face, name the person in the picture,
      match a face against known people, face recognition, look someone up in the face database,
      who is at the door camera, which employee is this, do we know this face, put a name to a face,
      recognize this person's face, recognize someone from a picture,
      which registered person is in this image, is this anyone we know, facial recognition,
      identify a person in a photo]

  POST /v1/face/forget:
    name: forget_face
    purpose: Remove an enrolled face.
    effect: destroy
    confirm: remove that enrolled face for good
    groups: [faces, vision]
    not_found: No enrolled face has that id. identify_face gives the ids of its matches.
    words: [remove a face from recognition, unregister a face, stop recognizing this person in photos,
      delete someone from the face database, unenroll a face, erase facial biometric data,
      take a person off the known faces, delete a saved face, take someone out of face recognition,
      they left so their face should not be recognized]

  # Audio

  POST /v1/audio/speech:
    name: text_to_speech
    purpose: Speak a text aloud.
    returns: the audio and its saved_path
    effect: generate
    groups: [audio]
    other_names: { text: input }
    listed: true
    advertise: [model, voice, speed]
    makes: audio
    words: [read this aloud, say it out loud, TTS, turn text into audio, narrate an article, make a voiceover,
      synthesize speech, speak this sentence, create an audiobook or MP3 from text,
      generate a spoken announcement, pronounce a word, I want to listen to this text, read it to me,
      say hello for me, have the computer talk, convert this document to speech, voice this script,
      make a WAV of these words, speech synthesis, say something]

  POST /tts:
    name: text_to_speech_legacy
    purpose: The same as text_to_speech, on LocalAI's older /tts route.
    returns: the audio and its saved_path
    effect: generate
    groups: [audio]
    advertise: [model, voice]
    makes: audio
    also_at: [POST /v1/audio/speech]
    words: [legacy tts endpoint, old /tts route]

  POST /v1/text-to-speech/{voice-id}:
    name: text_to_speech_with_voice
    purpose: Speak a text in a named voice, ElevenLabs style.
    returns: the audio and its saved_path
    effect: generate
    groups: [audio]
    listed: true
    advertise: [model_id]
    makes: audio
    words: [speak in a specific voice, ElevenLabs API, say this with a voice id, read it in my cloned voice,
      narrate using a named or chosen voice, use a particular voice for TTS, eleven labs compatible speech,
      say it in Rachel's voice, ElevenLabs TTS, speak as a certain speaker, pick the voice that reads this]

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
    words: [make music, compose a song with lyrics, create a sound effect, text to music,
      "background track, beat, melody or jingle", "the sound of rain, thunder or an explosion", ambient noise,
      instrumental piano tune, foley for a game, soundtrack, sing, generate a lofi loop,
      make the noise of footsteps or waves, write and record a track, SFX,
      synthesize a door creaking or a crowd cheering, generate audio from a description]

  POST /v1/audio/transcriptions:
    name: transcribe_audio
    purpose: Write down the speech in a recording.
    returns: data.text, or subtitles in text
    effect: generate
    groups: [audio]
    advertise: [model, language, translate, response_format]
    files: { file: &recording [audio, upload] }
    stream: transcription
    omit: [segments.tokens]
    words: [speech to text, transcribe a recording, what is said in this audio, make subtitles or captions,
      "transcript of a meeting, lecture, interview or podcast", convert a voice memo to text, dictation,
      whisper, STT or ASR, type up an MP3, write out what they say in the voicemail,
      translate spoken audio into English, get the words from a clip, speech recognition,
      SRT file for a video, audio to text, voice to text, turn a recording into written notes,
      what did they say, lyrics or minutes from a recording]

  POST /v1/audio/diarization:
    name: diarize_audio
    purpose: Work out who spoke when in a recording.
    returns: data.segments
    effect: generate
    groups: [audio]
    advertise: [model, num_speakers, include_text, response_format]
    files: { file: *recording }
    words: [who spoke when, speaker diarization, split a meeting by speaker,
      how many people are talking in this recording, label the speaker turns,
      separate the speakers in an interview or podcast, who said what,
      tell the different voices apart in a conversation, when does each person talk,
      timeline of speaker changes, talk time per participant, break a call down by who is talking,
      segment a recording by speaker, count the speakers, speaker 1 and speaker 2 labels,
      where does the host stop and the guest start, speaker diarisation]

  POST /v1/audio/classification:
    name: classify_audio
    purpose: Name the sounds in a recording, such as a dog or a siren.
    returns: labels with scores in data
    effect: generate
    groups: [audio]
    files: { file: *recording }
    words: [what sound is this, what is that noise, identify the sounds in a clip,
      "is that a dog barking, a siren or a baby crying", tag audio events, sound recognition,
      "detect glass breaking, an alarm or a gunshot", label environmental noises,
      what can be heard in this recording, "which animal, bird or instrument is that",
      is this music or traffic, acoustic event detection, categorize a sound,
      did a doorbell or car horn go off in the audio, what kind of sound is in this file,
      audio classification, recognize ambient sounds, identify a noise]

  POST /vad:
    name: detect_speech_segments
    purpose: Find where a WAV recording has speech and where silence. LocalAI takes about 100 seconds of it by default.
    returns: start and end seconds in data.segments
    effect: generate
    groups: [audio]
    files: { audio: [audio, samples] }
    words: [voice activity detection, VAD, find the silent parts,
      when is someone talking and when is it quiet, where does speech start and stop,
      locate pauses and gaps in a recording, trim the silence, is there any speech in this clip,
      timestamps of the spoken parts, skip dead air, split audio on silence,
      at which points is somebody talking, speech versus silence, find the stretches with speech]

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
    words: [remove background noise, denoise a recording, clean up audio,
      "get rid of echo, hiss, hum or reverb", separate vocals from music, split a song into stems,
      "isolate the voice, drums or bass", change my voice to sound like someone else, voice conversion,
      enhance speech quality, make a noisy recording clearer, karaoke instrumental, apply an audio effect,
      voice changer, strip the vocals from a track, reduce wind or fan noise, source separation,
      remove the music behind the speech]

  POST /audio/transformations:
    <<: *transform
    name: transform_audio_alternate
    purpose: The same as transform_audio, on its second route.
    also_at: [POST /audio/transform]
    words: [alternate audio transform route, second transform endpoint]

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
    choices: { session.model: model }
    words: [real time audio processing, live noise suppression on a microphone, stream PCM frames,
      denoise over a WebSocket, low latency echo cancellation, process audio chunks as they arrive,
      live voice changer, filter an audio stream on the fly, send raw audio frames through a socket,
      streaming denoiser, clean up my mic during a call]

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
    words: [list cloned voices, which voices have I saved, my voice library, what voices can I use,
      available custom voices, show the voice profiles, is my voice clone already there,
      whose voices have been cloned, names of the saved voices, voice profiles]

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
    words: [clone my voice, save a voice for cloning, make a custom voice from a sample, new voice profile,
      copy someone's voice for text to speech, make the TTS sound like me,
      add a reference recording to the voice library, upload my voice to narrate with later,
      mimic or imitate a voice, save a sample so that it can talk like me, voice cloning,
      store this WAV as a reusable voice, clone a voice from this recording]

  GET /api/voice-profiles/{id}/audio:
    name: get_voice_profile_audio
    purpose: Fetch the sample recording of a saved cloned voice.
    returns: the audio and its saved_path
    effect: read
    groups: [voices, audio]
    makes: audio
    not_found: &noProfile There is no voice profile with that id. list_voice_profiles has them all.
    words: [play the sample of a cloned voice, listen to a saved voice,
      download the reference recording of a voice profile, preview a voice clone,
      the original clip that the voice was cloned from, hear what the saved voice sounds like,
      get the WAV behind a voice profile, fetch the source audio of a clone]

  DELETE /api/voice-profiles/{id}:
    name: delete_voice_profile
    purpose: Delete a saved cloned voice.
    effect: destroy
    confirm: delete that voice profile and its recording for good
    groups: [voices, audio]
    not_found: *noProfile
    words: [delete a cloned voice, remove a saved voice, get rid of my voice clone, erase a custom TTS voice,
      take a voice out of the voice library, I don't want the copy of that voice any more,
      drop the narrator voice]

  POST /v1/voice/analyze:
    name: analyze_voice
    purpose: Estimate a speaker's age, gender and emotion.
    returns: data.segments
    effect: generate
    groups: [voices, audio]
    listed: true
    advertise: [model]
    files: { audio: &speech [audio, base64] }
    words: [how old does the speaker sound, guess age from a voice,
      "does the caller sound angry, happy, sad or upset", emotion in a recording, is the voice male or female,
      man or woman speaking, mood from tone of voice, voice attributes and demographics,
      is the customer stressed on this call, vocal emotion recognition, age and gender of the person talking,
      is it a child or an adult on the recording, sentiment from speech]

  POST /v1/voice/verify:
    name: verify_speakers
    purpose: Check whether two recordings have the same speaker.
    returns: data.verified
    effect: generate
    groups: [voices, audio]
    listed: true
    advertise: [model]
    files: { audio1: *speech, audio2: *speech }
    words: [are these two recordings the same person, compare two voices, do the voices match,
      speaker verification, is it the same caller in both clips, voice authentication,
      how similar are two voice samples, confirm identity from a pair of recordings,
      confirm that the voice in one clip is the one in the other,
      match this call against a reference recording, did one person record both]

  POST /v1/voice/embed:
    name: get_speaker_embedding
    purpose: Turn a recording of a voice into a vector.
    returns: a preview, with the whole vector at saved_path
    effect: generate
    groups: [voices, audio]
    files: { audio: *speech }
    vectors: true
    words: [voice embedding, speaker vector, voiceprint from a recording, turn a voice into numbers,
      voice fingerprint or signature, numeric representation of a speaker, x-vector,
      encode someone's voice as features, embed a voice, extract speaker features for my own matching,
      get a vector for this speaker, compute a voiceprint]

  POST /v1/voice/register:
    name: register_speaker
    purpose: Enrol a person's voice under a name, for identify_speaker. It lasts until LocalAI restarts.
    returns: data.id
    effect: change
    groups: [voices, audio]
    files: { audio: *speech }
    choices: { model: model }
    words: [enroll a speaker, remember this person's voice, add a voice to the known speakers,
      teach it to recognize my voice, save a voiceprint under a name,
      "this recording is Bob, recognize him later", add someone to speaker recognition,
      learn who this voice belongs to, register my voice for identification,
      store this recording as a known person, introduce a new speaker,
      register a caller for voice recognition]

  POST /v1/voice/identify:
    name: identify_speaker
    purpose: Say which enrolled person is speaking in a recording.
    returns: data.matches
    effect: generate
    groups: [voices, audio]
    files: { audio: *speech }
    words: [who is speaking, whose voice is this, recognize a caller by voice,
      match a voice against known people, speaker recognition, name the person talking in this clip,
      which enrolled speaker is this, who left this voicemail, do we know this voice,
      recognize someone by voice, which known person is talking, tell me who called from the recording,
      match this clip against the registered voices, voice recognition]

  POST /v1/voice/forget:
    name: forget_speaker
    purpose: Remove an enrolled speaker.
    effect: destroy
    confirm: remove that enrolled speaker for good
    groups: [voices, audio]
    not_found: No enrolled speaker has that id. identify_speaker gives the ids of its matches.
    words: [remove a speaker from recognition, unregister a voice, stop recognizing this person's voice,
      delete a voiceprint, unenroll a speaker, erase voice biometric data,
      take a person off the known speakers, delete a registered speaker,
      take someone out of voice recognition, they left so their voice should not be recognized]

  # Installed models

  GET /v1/models:
    name: list_models
    purpose: List the names of installed models.
    effect: read
    groups: [models, admin]
    listed: true
    advertise: [query]
    list: { at: data, keep: [id], search: [id], sort_by: id, page_size: 200 }
    also_at: [GET /api/tags]
    words: [what models do I have, installed models, list my models, names of the models on this server,
      which models can I use, is llama installed, available local models, what have I already downloaded,
      is mistral already on this server, show the models, which LLMs are here, how many models are installed]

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
        sort_by: id,
        page_size: 100,
      }
    also_at: [GET /api/models/capabilities]
    words: [what can each model do, which of my models support vision,
      "do I have a model that can do speech, images or embeddings", installed models by capability,
      which model handles tool calling, is this model multimodal, model abilities and modalities,
      what are my models good for, which installed model can transcribe,
      do I have anything installed that makes images, which of my models can see pictures or speak,
      model types, which ones are chat models, find which of my models can handle audio]

  GET /api/aliases:
    name: list_model_aliases
    aliases: [list_aliases]
    purpose: List model aliases and the model that each points to.
    effect: read
    groups: [models, admin]
    switch: gallery
    words: [list aliases, what does this alias point to, model nicknames,
      which names redirect to which models, alternative names of models, which real model is behind gpt-4,
      name mappings, show all model aliases, where does each nickname lead, what redirects are set up]

  POST /backend/load:
    name: preload_model
    aliases: [load_model]
    purpose: Load a model into memory now, so that its first request is quick.
    effect: change
    groups: [models, admin]
    choices: &model { model: model }
    words: [load a model, warm up a model, get the model ready in advance,
      put the model into memory or on the GPU, avoid the cold start, start a model,
      make the first request fast, spin up a model ahead of time, boot or fire up the LLM,
      get llama into memory before I need it, load it now so there is no wait later, bring a model up]

  POST /backend/shutdown:
    name: shutdown_backend
    purpose: Unload a model from memory. It stays installed, and loads again on its next request.
    effect: change
    groups: [models, admin]
    choices: { model: loaded_model }
    not_found: That model is not loaded. get_system_info lists the loaded ones.
    also_at: ["POST /api/nodes/{id}/models/unload"]
    words: [unload a model, free up VRAM or RAM, stop a running model, kick a model out of memory,
      release the GPU, kill the backend process, evict a model but keep it installed, shut down an engine,
      restart a stuck or hung model, "my GPU is full, make room", take a model off the graphics card,
      the model is hogging memory, free the GPU without uninstalling anything, get a model out of memory,
      drop it from VRAM, clear GPU memory, I am done with this model for now, stop a model, free memory]

  GET /backend/monitor:
    name: get_backend_monitor
    purpose: Get a loaded model's state and memory use.
    note: State 1 is busy, 2 is ready and -1 is broken. Memory is in bytes.
    effect: read
    groups: [monitoring, admin]
    listed: true
    choices: *model
    not_found: Only a loaded model has a state. get_system_info lists those.
    words: [how much memory is this model using, state of a loaded model, "is the model busy, idle or ready",
      RAM and CPU use of a running model process, monitor a backend, is the model's process healthy,
      current memory footprint, resource use of one loaded model, how much RAM is llama taking right now,
      backend process status]

  GET /api/models/{id}/load-status:
    name: get_model_load_status
    purpose: See how far a model's loading has come on a cluster.
    returns: state and progress in data
    effect: read
    groups: [cluster, admin]
    switch: distributed
    not_found: That model is not being loaded now.
    words: [is the model loaded yet, loading progress on the cluster, how far along is the cold start,
      is it still warming up, model staging status on a worker, how long until the model is ready,
      why is loading taking so long, has the model finished loading on the worker, percent loaded,
      is the model still starting up]

  PUT /api/models/{name}/{action}:
    name: set_model_enabled_state
    aliases: [toggle_model_state]
    purpose: Enable or disable a model. A disabled one stays installed and refuses requests. Its config file loses its comments.
    effect: change
    groups: [models, admin]
    other_names: { model: name }
    decodes_path: true
    choices: &named { name: model }
    switch: gallery
    words: [disable a model, enable a model, turn a model off without deleting it, switch a model back on,
      deactivate or reactivate, block requests to a model, take a model out of service temporarily,
      make a model unavailable but keep it installed, stop people from using a model, turn a model on or off,
      suspend a model so that it refuses requests, re-enable a disabled model]

  PUT /api/models/toggle-pinned/{name}/{action}:
    name: set_model_pin_state
    aliases: [toggle_model_pinned]
    purpose: Pin a model so that it is never unloaded to make room, or unpin it. Its config file loses its comments.
    effect: change
    groups: [models, admin]
    other_names: { model: name }
    decodes_path: true
    choices: *named
    switch: gallery
    words: [pin a model, unpin a model, keep a model in memory always, never unload this model,
      prevent eviction, stop the model from being unloaded when idle, keep it loaded permanently,
      make it stay resident, protect it from the watchdog, allow it to be evicted again, lock it in VRAM,
      don't let it get kicked out of memory, always keep llama warm, remove the pin,
      exempt from automatic unloading]

  POST /models/delete/{name}:
    name: delete_model
    purpose: Uninstall a model and delete its files. Waits for the outcome.
    effect: destroy
    confirm: delete that model's config and downloaded weights for good
    groups: [models, admin]
    other_names: { model: name }
    choices: *named
    job: { kind: gallery, id: uuid, poll: get_model_job }
    switch: gallery
    also_at: ["POST /api/models/delete/{id}", "POST /api/nodes/{id}/models/delete"]
    # The result's own state says all this.
    omit: &jobFlags [processed, cancelled, cancellable, file_name]
    words: [uninstall a model, remove a model from disk, free up disk space, get rid of a model for good,
      delete the weights, I don't need this model any more, erase the model files permanently,
      reclaim storage, remove a model alias, get rid of llama to free disk space,
      my drive is full of old models, wipe a downloaded model,
      I don't want this model on the machine any more]

  POST /models/reload:
    name: reload_models
    purpose: Read the model config files again, after they were changed on disk.
    effect: change
    groups: [config, admin]
    switch: gallery
    words: [reload the configs, refresh the model list, pick up changes made on disk,
      rescan the models folder, I edited the YAML by hand, reread config files without restarting,
      the model that I copied in does not show up, apply manual file edits,
      make LocalAI notice my config changes, re-read the models directory, hot reload]

  # Model configs

  GET /api/models/config-json/{name}:
    name: get_model_config
    purpose: Read an installed model's config.
    returns: it in data, with secrets hidden
    effect: read
    groups: [config, admin]
    other_names: { model: name }
    choices: *named
    shape: without-empty
    holds_secrets: true
    switch: webui
    also_at: ["GET /api/models/edit/{name}", "GET /models/edit/{name}"]
    words: [show a model's config, view the model's YAML,
      what context size or temperature is this model set to, current settings of a model,
      which backend or template does this model use, how is the model configured, inspect model parameters,
      read the model definition, let me see a model's settings, print the configuration of qwen,
      what is its system prompt or chat template]

  PATCH /api/models/config-json/{name}:
    name: update_model_config
    aliases: [edit_model_config]
    purpose: Change settings in a model's config. Other settings stay; a list or map is replaced whole. A loaded model needs shutdown_backend to pick it up.
    effect: change
    confirm: rewrite that model's config file, without its comments
    groups: [config, admin]
    config_fields: list_model_config_fields
    other_names: { patch: body, model: name }
    decodes_path: true
    choices: *named
    switch: webui
    also_at: ["POST /models/edit/{name}"]
    words: [change a model's settings, increase the context size, set the default temperature,
      edit the model YAML, tweak model parameters, offload more GPU layers,
      change the system prompt or template of a model, adjust threads, patch a config value,
      reconfigure a model, give the model a bigger context window, set a model's context length to 8192,
      turn on flash attention or mmap, change one option in the config, lower the temperature permanently]

  POST /models/import:
    name: create_model_config
    purpose: Add a model by writing a new config for it, such as for weights that are already on the server.
    effect: change
    confirm: add a model config that LocalAI will run, replacing any file called <name>.yaml
    groups: [config, admin]
    config_fields: list_model_config_fields
    unused: *named
    switch: gallery
    words: [write a new model config, define a model from YAML, register a GGUF file that is already on disk,
      add a model by hand, set up a model for weights I copied to the server,
      new model definition from scratch, manually configure a custom model, use my own local weights file,
      make a config for the file in the models folder, the weights are already there so make them usable,
      create a YAML for a new model, add a model entry pointing at an existing file]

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
    omit: [sections]
    words: [what settings can a model config have, list the config options, config reference or schema,
      what does this config field mean, which parameters can I tune, supported YAML keys,
      sections of the configuration, explain a model setting, what is configurable,
      look up the name of the setting for something, documentation of config keys,
      which fields exist in a model YAML, what knobs does a model have]

  GET /api/models/config-metadata/autocomplete/{provider}:
    name: autocomplete_model_config
    purpose: List the values that a config setting can take, such as backend or model names.
    returns: data.values
    effect: read
    groups: [config, admin]
    switch: webui
    words: [allowed values for a config field, what can I put in this setting,
      valid choices for the backend field, suggest values for an option, autocomplete,
      possible values of a setting, dropdown options in the config editor,
      which values does this field accept, which options are legal for this key,
      what may I enter here in the YAML]

  POST /api/models/vram-estimate:
    name: estimate_model_vram
    aliases: [vram_estimate]
    purpose: Estimate the GPU memory that an installed model needs at a context size.
    effect: read
    groups: [models, admin]
    other_names: { model_name: model }
    choices: *model
    switch: webui
    words: [how much VRAM does my model need, will it fit on my GPU with a 32k context,
      memory needed for a longer context, GPU memory requirement of an installed model,
      calculate the KV cache size, would I run out of memory at this context length,
      predict memory for offloaded layers, VRAM calculator,
      how much graphics memory will my installed model take, VRAM at 8k or 128k context,
      will the model that I already have fit in 8 GB, estimate VRAM]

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
    words: [search the model gallery, what models can I download, browse the catalog, find a model to install,
      "is there a model for coding, vision or speech", recommend a new model,
      models available for installation, look for llama or qwen in the store, discover models,
      model zoo or marketplace, what is on offer, what could I install, which new LLMs are out there,
      find a small TTS model to download, suggest a model for this job, does the gallery have deepseek,
      which LLM can my machine run, model gallery]

  GET /models/galleries:
    name: list_model_galleries
    aliases: [list_galleries]
    purpose: List the sources that LocalAI installs models from.
    effect: read
    groups: [gallery, admin]
    holds_secrets: true
    switch: gallery
    words: [model sources, where do models come from, which galleries are configured, model repositories,
      gallery URLs, where are models downloaded from, list the catalogs that the server uses,
      which repos supply the models, model gallery list, which indexes does the server pull models from]

  GET /api/models/variants/{id}:
    name: list_model_variants
    purpose: List a gallery model's builds and quantizations, with their sizes and whether each fits this machine.
    returns: data.variants
    effect: read
    groups: [gallery, admin]
    decodes_path: true
    choices: &galleryModel { id: gallery_model }
    switch: webui
    words: [quantizations of a model, which quant fits my machine, Q4 or Q8, other builds of this model,
      is there a smaller version, sizes and variants to choose from, flavours and precisions,
      which GGUF should I pick, which sizes does this model come in, 4-bit or 8-bit build, available quants]

  GET /api/models/estimate/{id}:
    name: estimate_gallery_model
    purpose: Estimate a gallery model's download size and memory need, before installing it.
    effect: read
    groups: [gallery, admin]
    decodes_path: true
    choices: *galleryModel
    switch: webui
    words: [how big is the download, will this model fit before I install it,
      size of a model that is not installed yet, how much disk and memory would a gallery model take,
      can my machine run it before downloading, hardware requirements of a catalog model,
      how many gigabytes to download, how large is it before I pull it,
      do I have enough room to install this model, check the size first]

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
    remote_configs: { url: always }
    # Pausing keeps what has been downloaded so far.
    job: &modelDownload { kind: gallery, id: uuid, poll: get_model_job, cancel: pause_download }
    switch: gallery
    also_at: ["POST /api/models/install/{id}", "POST /api/models/config/{id}"]
    omit: *jobFlags
    words: [install a model, download a model from the gallery, get a new LLM,
      "add llama, qwen, mistral or gemma to my server", pull a model, set up a model from the catalog,
      grab that model, resume a paused download, I want a new model on this machine,
      set me up with a model from the model store, get me whisper or flux, download llama,
      add a gallery model]

  POST /models/import-uri:
    name: import_model_uri
    purpose: Install a model from a Hugging Face, OCI or http address. If several backends fit, the error lists them for the user to pick. Change other settings afterwards with update_model_config.
    effect: change
    confirm: download and set up a model from that address, replacing the config of an installed model of the same name
    groups: [gallery, admin]
    choices: { preferences.backend: known_backend }
    other_names: { backend_preference: preferences.backend }
    advertise: [preferences.backend, preferences.name, preferences.quantizations]
    remote_configs: { uri: if-yaml }
    job: *modelDownload
    switch: gallery
    omit: *jobFlags
    words: [install a model from Hugging Face, import a model from a URL, add a model from this link,
      download a GGUF from a web address, pull from an OCI or Ollama registry,
      get a model that is not in the gallery, HF repo, bring in an external model by URI,
      install from huggingface.co, here is a link to a model, fetch weights from a download URL,
      model from a container image]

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
    words: [all install jobs, history of model installs and deletions, past downloads,
      which installs failed or finished, recent gallery operations, status of every model job,
      what was installed or removed since the start, did any model installs fail recently, model job queue,
      log of installs and removals]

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
    omit: *jobFlags
    words: [is my model download finished, install progress, how far along is the download,
      status of an install job, did the model finish installing, wait for the installation to be done,
      what percent has downloaded, check a job by its uuid, did the install fail,
      how long until the download completes, check on the model install I started, is the model deletion done,
      is it still downloading]

  POST /api/operations/{job_id}/cancel:
    name: cancel_download
    purpose: Cancel a running model or backend download.
    effect: destroy
    confirm: stop that download and throw away what it has fetched
    groups: [gallery, admin]
    not_found: &notRunning Only a download that is under way can be stopped. One that is queued must start first.
    switch: webui
    words: [stop the download, abort an install, cancel the model download,
      I started downloading the wrong model, kill a stuck download,
      give up on the installation and discard the partial file, cancel a backend install job,
      stop pulling that model for good, take it out of the download queue, call off an install in progress,
      stop fetching it, abort the engine download, drop a queued download]

  POST /api/operations/{job_id}/pause:
    name: pause_download
    purpose: Stop a running download and keep what it has fetched. Installing again resumes it.
    effect: change
    groups: [gallery, admin]
    not_found: *notRunning
    switch: webui
    words: [pause the download, suspend an install and resume later, put the download on hold,
      stop downloading for now but keep the progress, temporarily halt a transfer to free bandwidth,
      freeze the download and continue tomorrow, free up bandwidth for a while but keep the partial file,
      interrupt the download without losing it, take a break from downloading]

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
        sort_by: Name,
        page_size: 50,
      }
    holds_secrets: true
    switch: gallery
    words: [installed backends, which engines do I have, list my runtimes, is llama.cpp or vllm installed,
      what inference engines are on this server, show the backends already present,
      what backends are set up here, which runtimes are installed]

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
    words: [which backends can I install, browse the backend gallery, search for an engine to download,
      is there a backend for TTS or CUDA, installable runtimes, backend catalog, what engines are on offer,
      find a new backend, what engines could I add, downloadable backends, search backends by keyword]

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
    words: [every backend LocalAI knows, "all supported engines, installed or not",
      which backends can I import a model for, backend choices for an import, known backend types,
      which engines does the importer support, complete list of possible backends,
      which backends does LocalAI recognize, "supported backend names, including those not installed",
      importable backends]

  GET /backends/galleries:
    name: list_backend_galleries
    purpose: List the sources that LocalAI installs backends from.
    effect: read
    groups: [backends, admin]
    holds_secrets: true
    switch: gallery
    words: [backend sources, where do backends come from, backend repositories,
      which backend galleries are configured, engine registry URLs, where are engines downloaded from,
      which repos supply the engines, backend gallery list]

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
    omit: *jobFlags
    words: [install a backend, add an engine, "download the llama.cpp, vllm, whisper or diffusers runtime",
      set up a new inference engine, get the CUDA backend, a backend is missing,
      add support for another model format, get the whisper.cpp runtime, I need the piper engine,
      put vllm on this server, reinstall a backend]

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
    omit: *jobFlags
    words: [update a backend, upgrade the engine to the latest version, get the newest llama.cpp,
      bring a runtime up to date, apply the backend update, bump vllm to a newer release,
      install the new version of an engine, bump a runtime to the current build,
      my engine is old so update it, move to the newest backend]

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
    omit: *jobFlags
    words: [uninstall a backend, remove an engine, get rid of the vllm or llama.cpp runtime,
      delete an inference engine that I don't use, free disk space by removing a backend,
      I no longer need the diffusers backend, take an engine off the server]

  GET /backends/upgrades:
    name: list_backend_upgrades
    purpose: List the installed backends that have a newer version.
    effect: read
    groups: [backends, admin]
    switch: gallery
    also_at: [GET /api/backends/upgrades]
    words: [which backends are outdated, are there backend updates, engines with a newer version,
      pending upgrades, are my backends up to date, what needs updating, available updates, stale runtimes,
      is there a newer llama.cpp, which engines can be upgraded, list backend updates]

  POST /backends/upgrades/check:
    name: check_backend_upgrades
    purpose: Make LocalAI look for new backend versions now, and install them if it is set to upgrade by itself.
    effect: change
    groups: [backends, admin]
    note: This is what was known before the check. Call list_backend_upgrades in a moment for its findings.
    switch: gallery
    also_at: [POST /api/backends/upgrades/check]
    words: [check for backend updates now, force an update check, refresh the upgrade information,
      look for new engine versions right now, rescan for newer backends, trigger a fresh check for updates,
      recheck upstream for new releases, poll for upgrades again, see if new backend builds came out just now,
      query the gallery again for updates]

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
    words: [all backend jobs, history of backend installs, past engine installations and upgrades,
      recent backend install operations, which backend installs failed, status of every backend job,
      did any runtime upgrades fail recently, backend job queue, log of engine installs and removals]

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
    omit: *jobFlags
    words: [is the backend install finished, progress of the engine installation, status of a backend job,
      did the backend upgrade succeed, wait for the runtime download to be done,
      how far along is the backend install, check a backend job by id,
      check on the engine installation I started, has the backend finished downloading,
      is the engine uninstall done]

  # Monitoring

  GET /system:
    name: get_system_info
    aliases: [system_info]
    purpose: List the models loaded in memory and the installed backends.
    effect: read
    groups: [monitoring, admin]
    listed: true
    words: [which models are loaded, what is in memory right now, what is currently running,
      system information, active models, which models are warm or resident, loaded models and backends,
      overview of the system, show running models and installed engines, what is occupying memory,
      is the model loaded right now, is anything sitting in RAM at the moment, list loaded models,
      overview of the server]

  GET /version:
    name: get_version
    purpose: Get LocalAI's version.
    effect: read
    groups: [monitoring, admin]
    also_at: [GET /api/version]
    words: [what version is this, which LocalAI release am I running, server version number, build or commit,
      is LocalAI up to date, how old is this installation, am I on the latest LocalAI, software version,
      which build is installed, am I on LocalAI 3 or 4]

  GET /api/features:
    name: get_features
    purpose: See which optional parts of LocalAI are on, such as agents, MCP and distributed mode.
    effect: read
    groups: [monitoring, admin]
    words: [which features are enabled, is distributed mode on, are agents or MCP switched on, feature flags,
      what optional parts are available on this server, is fine tuning supported here,
      what is turned on or off in this instance, which extras or modules are active,
      enabled optional components, does this build have agents]

  GET /api/resources:
    name: get_resources
    purpose: Get the server's GPUs, and its total and free VRAM and RAM in bytes.
    effect: read
    groups: [monitoring, admin]
    switch: webui
    words: [how much VRAM is free, what GPU do I have, available RAM, hardware of this machine,
      graphics card memory, is there a GPU, how much memory is left on the server, system specs,
      GPU utilization, total memory capacity, nvidia-smi, how many GPUs does the server have, free memory,
      what hardware is it running on, used and total VRAM, hardware info, GPU info, system resources]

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
    words: [Prometheus metrics, scrape the counters, performance numbers for Grafana, latency histograms,
      telemetry, raw server statistics for monitoring, observability gauges, metrics endpoint, export metrics,
      call counts and latency counters, OpenMetrics]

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
    omit: [viewer]
    words: [token counts by model, how many tokens were processed, tokens generated so far, token throughput,
      tokens per second, token statistics, prompt and completion token totals,
      which model has used the most tokens, token usage per model, input and output tokens served]

  GET /v1/tokenMetrics:
    name: get_token_metrics_v1
    purpose: The same as get_token_metrics, from LocalAI's usage report.
    effect: read
    groups: [monitoring]
    advertise: [period]
    list: *usage
    note: *fromUsage
    omit: [viewer]
    words: [token metrics on the v1 route]

  GET /api/usage:
    name: get_usage_stats
    purpose: Get this key's requests and tokens by model over a period. For other users, use get_all_usage_stats.
    returns: data.totals and data.usage
    effect: read
    groups: [monitoring, admin]
    advertise: [period, model]
    list: *usage
    also_at: [GET /api/auth/usage]
    omit: [viewer]
    words: [my usage, how many tokens have I used this month, how many requests did I make today,
      my API key's consumption, my own usage this week, how much have I spent, personal quota and cost,
      usage report over a period, how much have I used, requests and tokens for this key,
      my activity in the last days, which models did I use most, my token usage]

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
    omit: [viewer]
    words: [usage for all users, who uses the most tokens, per user breakdown, everyone's consumption,
      team or organization usage report, how much has a particular user used, heaviest users,
      admin billing across accounts, requests by each person, another user's usage, tokens by user,
      compare consumption between users, how much did Alice use, usage of every API key,
      how many requests did Bob make]

  GET /api/middleware/status:
    name: get_middleware_status
    purpose: See how the privacy filter, routers, proxy and concurrency limits are set up.
    effect: read
    groups: [monitoring, routing, admin]
    shape: without-empty
    also_at: [GET /api/router/status]
    omit: [pii.models.backend, pii.models.default_for_backend, pii.models.detectors_from_default,
      pii.models.explicit]
    words: [middleware status, is the privacy filter on, which models have PII filtering enabled,
      how are the routers configured, list the routers, MITM proxy setup, concurrency and rate limits,
      admission control, what guardrails sit in front of the models,
      what sits between a request and the model, filter and proxy settings, request pipeline overview,
      how many concurrent requests are allowed]

  GET /api/backend-logs:
    name: list_backend_log_models
    purpose: List the models that have backend logs.
    effect: read
    groups: [logs, admin]
    switch: standalone
    words: [which models have logs, what logs are available, list the log sources,
      models that have written log output, which backends have logs to read, index of logs,
      whose logs can I read, for which models is there a log, which engine logs exist]

  GET /api/backend-logs/{modelId}:
    name: get_backend_logs
    purpose: Read what a model's backend has printed, newest line first, such as why it failed. For a name with a slash, use stream_backend_logs.
    effect: read
    groups: [logs, admin]
    choices: { model_id: model }
    other_names: { model: model_id }
    advertise: [query, limit, offset]
    shape: plain-text
    list: { search: [text], filters: { stream: stream }, page_size: 40, newest_last: true }
    holds_secrets: true
    switch: standalone
    also_at: ["GET /api/nodes/{id}/backend-logs/{modelId}"]
    words: [show the model's logs, why did the model crash, why won't the model load or start,
      error output of the backend, stderr and stdout, what did the engine print, last log lines,
      read the llama.cpp console output, debug or troubleshoot a failing model, error messages,
      what went wrong with the model, get the log of a model, search the log for an error,
      why does it keep dying, the model will not load, logs]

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
    words: [tail the logs, follow the log live, watch the backend output in real time,
      stream new log lines as they come, keep an eye on a model's console, see logs as they happen, tail -f,
      log of a model with a slash in its name, monitor the output while it loads, live log feed]

  POST /api/backend-logs/{modelId}/clear:
    name: clear_backend_logs
    purpose: Erase a model's backend log.
    effect: destroy
    confirm: erase that model's backend log
    groups: [logs, admin]
    switch: standalone
    words: [wipe a model's logs, delete the backend log, empty the log buffer,
      clear the console output of a model, reset the engine log to start fresh, purge old log lines,
      throw away what the model has logged, flush the stderr of a model]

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
    words: [recent API requests, request log, what calls hit the server, list HTTP traces,
      latest incoming traffic, which requests failed or were slow, access log with status codes,
      history of API calls, the last requests that came in, request history, who has been calling the API,
      show the latest 500 errors, API traces, what calls came in and how long did each take]

  GET /api/traces/{id}:
    name: get_request_trace
    purpose: Read one traced API request with its headers and bodies.
    effect: read
    groups: [logs, admin]
    holds_secrets: true
    not_found: &noTrace There is no trace with that id. Old ones are dropped.
    words: [details of one API request, headers and body of a call, inspect a request by trace id,
      what exactly did the client send, full payload and response of a specific HTTP request,
      open a single trace, drill into that failed request, what was in that request,
      read one HTTP trace in full, what did the server return for that call]

  GET /api/traces/summary:
    name: summarize_request_traces
    purpose: Sum up recent API requests as counts, errors and latency.
    effect: read
    groups: [logs, admin]
    words: [summary of API traffic, error rate, average or p95 latency,
      how many requests failed in the last hour, overall request statistics,
      how slow or busy has the server been, aggregate the traces, totals of calls and errors,
      response times at a glance, traffic overview, rollup of recent traffic and failures,
      how is the API performing overall, request volume, percentage of failed calls,
      the server feels sluggish]

  POST /api/traces/clear:
    name: clear_request_traces
    purpose: Erase all API request traces.
    effect: destroy
    confirm: erase every API request trace
    groups: [logs, admin]
    words: [wipe the API traces, delete the request history, purge recorded HTTP calls, empty the request log,
      clear all traces, erase captured requests and responses, reset HTTP tracing, flush the access log,
      throw away the recorded traffic]

  GET /api/backend-traces:
    name: list_backend_traces
    purpose: List recent backend operations, such as model loads and inference, with errors and duration in nanoseconds.
    effect: read
    groups: [logs, admin]
    advertise: *paged
    list: { keep: [id, timestamp, duration, type, model_name, summary, error], paged_upstream: true }
    holds_secrets: true
    words: [recent backend operations, list backend traces, history of model loads and inference calls,
      how long did inference take, which engine operations were slow or failed, inference timings,
      what has the backend been doing, show the latest inference operations with errors, trace of model loads,
      backend activity]

  GET /api/backend-traces/{id}:
    name: get_backend_trace
    purpose: Read one traced backend operation with its input and output.
    effect: read
    groups: [logs, admin]
    holds_secrets: true
    not_found: *noTrace
    words: [details of one backend trace, input and output of a single inference,
      open a backend operation by id, inspect a specific engine call,
      what exactly went into the model in that operation, drill into one traced model load,
      show the trace of that inference call in full, read one backend operation record]

  POST /api/backend-traces/clear:
    name: clear_backend_traces
    purpose: Erase all backend operation traces.
    effect: destroy
    confirm: erase every backend operation trace
    groups: [logs, admin]
    words: [wipe the backend traces, delete the inference trace history, purge recorded backend operations,
      empty the engine traces, reset model operation tracing, throw away the inference records,
      clear the history of model loads, reset the traces of inference]

  # Routers

  POST /api/router/decide:
    name: route_prompt
    purpose: Ask a router which model it would send a prompt to, without running it.
    effect: generate
    groups: [routing]
    choices: { router: router }
    words: [which model would handle this prompt, test the router, dry run a routing decision,
      where would this question be sent, preview the router's choice, classify a prompt without answering it,
      pick the best model for this request, simulate routing, ask the router where this would go,
      what would the router choose, which model should get this question]

  POST /api/router/{name}/corpus:
    name: add_router_examples
    aliases: [seed_router_corpus]
    purpose: Teach a router with labelled example prompts.
    effect: change
    groups: [routing, admin]
    other_names: { router: name }
    choices: &router { name: router }
    words: [teach the router, train the router with sample prompts,
      add labelled examples to the routing corpus, seed the classifier with exemplars,
      show the router which questions are coding or math, give the router training data,
      improve routing with more examples, tag these prompts with a category for routing,
      the router picks wrong so teach it, extend the router's corpus,
      tell the router that these count as legal questions, feed it more samples for a label,
      upload routing samples]

  GET /api/router/{name}/corpus/stats:
    name: get_router_corpus_stats
    purpose: Count a router's example prompts by label.
    effect: read
    groups: [routing, admin]
    other_names: { router: name }
    choices: *router
    words: [how many examples does the router have, router training data counts, examples per label,
      size of the routing corpus, is the router's training set balanced,
      which categories has the router learned, classifier sample statistics, how many samples in each class,
      label distribution of the router, how well trained is the router]

  DELETE /api/router/{name}/corpus:
    name: clear_router_examples
    aliases: [clear_router_corpus]
    purpose: Delete all of a router's example prompts.
    effect: destroy
    confirm: delete every example prompt of that router for good
    groups: [routing, admin]
    other_names: { router: name }
    choices: *router
    words: [wipe the router's training data, delete the routing corpus, forget all router examples,
      reset the router and start over, empty the classifier's sample prompts, untrain the router,
      make the router forget what it was taught, remove every labelled sample from a router,
      drop all its training prompts]

  GET /api/router/decisions:
    name: get_router_decisions
    purpose: List which model the routers picked for recent requests, and why.
    returns: data.decisions
    effect: read
    groups: [routing, admin]
    default_query: *everything
    list: { at: decisions }
    holds_secrets: true
    words: [routing history, which model did the router pick, why was my request sent to that model,
      recent routing decisions, router log, where did past requests get routed, audit the router's choices,
      which model ended up answering, explain the last routing choices, what has the router been choosing]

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
    words: [list scheduled tasks, what automations do I have, show all cron jobs, my saved prompts,
      which recurring tasks are set up, all agent task definitions, what is scheduled to run, my cron jobs,
      show scheduled prompts, which tasks have I defined]

  POST /api/agent/tasks:
    name: create_agent_task
    purpose: Save a prompt as a task that an MCP-enabled model runs on demand or on a cron schedule.
    returns: data.id
    effect: change
    groups: [agents]
    adapter: schedule
    advertise: [description, cron]
    choices: *model
    switch: mcp
    words: [schedule a prompt, run a prompt every morning, set up a recurring job, make a cron job,
      "automate a daily, nightly, hourly or weekly report", new agent task,
      save a reusable prompt to run later, have the model do something every day at 9, define an automation,
      summarize the news each Monday automatically, add a scheduled task,
      create a task that checks something regularly, have an agent do this on a timer, remind me every week]

  GET /api/agent/tasks/{id}:
    name: get_agent_task
    purpose: Read one agent task's definition.
    effect: read
    groups: [agents]
    holds_secrets: true
    switch: mcp
    not_found: &noTask There is no task with that id. list_agent_tasks has them all.
    words: [show one agent task, what prompt does this task use, details of a scheduled task,
      when is this task set to run, view the task definition, look at an automation's settings,
      what is the cron schedule of this task, how is this automation set up,
      read the instructions of a saved task, which model does the task use]

  PUT /api/agent/tasks/{id}:
    name: update_agent_task
    purpose: Change an agent task. Fields that you leave out keep their values.
    effect: change
    groups: [agents]
    adapter: schedule
    advertise: [name, model, prompt, cron, enabled]
    clearable: [cron, description]
    keeps_from: get_agent_task
    choices: *model
    switch: mcp
    not_found: *noTask
    words: [change a task's schedule, edit the prompt of an agent task,
      reschedule the cron job to another time, disable or pause a scheduled task, enable an automation again,
      make the daily task run weekly instead, switch the model that a task uses, rename a task,
      modify an existing automation, turn off a recurring task without deleting it, move the task to 8 am,
      change what the automation does, run it less often]

  DELETE /api/agent/tasks/{id}:
    name: delete_agent_task
    purpose: Delete an agent task and its schedule.
    effect: destroy
    confirm: delete that task and its schedule for good
    groups: [agents]
    switch: mcp
    not_found: *noTask
    words: [delete a scheduled task, remove the cron job, get rid of an automation for good,
      unschedule a recurring prompt, I no longer need the daily task, remove a saved agent task definition,
      stop the recurring task permanently, I don't want that weekly task any more,
      drop a saved prompt and its schedule]

  POST /api/agent/tasks/{name}/execute:
    name: run_agent_task
    purpose: Run an agent task now, by its name. Waits for the outcome.
    returns: data.result
    effect: change
    groups: [agents]
    choices: { name: task }
    job: &agentRun { kind: agent, id: job_id, poll: get_agent_job, cancel: cancel_agent_job }
    switch: mcp
    # A row for every streamed token.
    omit: &steps [traces]
    words: [run a task now, trigger a task by name, start my daily report task immediately,
      execute the saved automation, kick off the scheduled job manually,
      fire the task called backup right away, run it without waiting for the schedule, rerun an agent task,
      run the nightly summary now, start the task named cleanup, make the agent do its task now]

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
    omit: *steps
    words: [run a task by its id, start an agent job with parameters,
      execute the task with these files attached, launch a new agent run with inputs,
      submit a job for a task id, kick off an agent with images, trigger the agent task with this uuid,
      run task 42 with these variables, create a job from a task]

  GET /api/agent/jobs:
    name: list_agent_jobs
    purpose: List the runs of agent tasks, with their status.
    effect: read
    groups: [agents]
    advertise: [task_id, status, offset]
    list: { at: jobs, keep: [id, task_id, status, created_at, result, error] }
    holds_secrets: true
    switch: mcp
    words: [history of agent runs, list agent jobs, which task runs failed, recent executions,
      what has the agent been doing, all past runs of the automations, which agent jobs are running or queued,
      did the scheduled tasks run last night, running agent jobs, show the task run history,
      how many runs succeeded, agent activity log, what have the scheduled prompts done lately]

  GET /api/agent/jobs/{id}:
    name: get_agent_job
    purpose: See how one run of an agent task stands, or wait for it.
    returns: state and data.result; with full, every step in data.traces
    effect: read
    groups: [agents]
    other_names: { job_id: id }
    job: { kind: agent, poll: get_agent_job }
    switch: mcp
    not_found: &noRun There is no job with that id. list_agent_jobs has them all.
    omit: *steps
    words: [status of an agent run, did the agent job finish, result of a task run,
      what did the agent produce, wait for the agent to be done, output of one execution,
      why did that run fail, check on the automation job by id, how is the agent run going, agent job outcome,
      how did that task run turn out, is the agent still working, show what the agent produced in that run]

  POST /api/agent/jobs/{id}/cancel:
    name: cancel_agent_job
    purpose: Stop a run of an agent task.
    effect: change
    groups: [agents]
    other_names: { job_id: id }
    switch: mcp
    not_found: *noRun
    words: [stop the running agent job, abort an agent run, kill a stuck agent, cancel a task run in progress,
      interrupt the automation that is running now, halt the current execution,
      "the agent is taking too long, stop it", runaway agent, end the job that the agent is working on,
      the agent is looping, halt the task that is executing right now]

  DELETE /api/agent/jobs/{id}:
    name: delete_agent_job
    purpose: Delete the record of one run of an agent task.
    effect: destroy
    confirm: delete that run and its result for good
    groups: [agents]
    switch: mcp
    not_found: *noRun
    words: [delete an agent run record, remove a finished job from the history, erase an old run,
      clean up a past execution, get rid of the failed agent job entry, delete the result of one task run,
      remove one run from the job list, purge a completed agent job]

  GET /api/agents:
    name: list_agents
    purpose: List the standing agents in LocalAI's agent pool.
    returns: data.agents
    effect: read
    groups: [agents]
    switch: agents
    words: [list agents, which agents exist, show the agent pool, my bots and assistants,
      what standing agents are set up, which autonomous agents are active, what agents do I have,
      names of the agents, agent roster]

  # Vector stores and collections

  POST /stores/set:
    name: store_vectors
    purpose: Put vectors, each with a text, into a vector store. The default store lasts until LocalAI restarts.
    effect: change
    groups: [retrieval]
    advertise: &store [store]
    files: &keys { keys: [any, vectors] }
    words: [save embeddings, insert vectors into the store, add entries to the vector database,
      upsert a vector with its text, index embeddings for later search,
      put keys and values in the vector index, keep these vectors, store these embeddings with their texts,
      write vectors to the database, persist a vector]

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
    words: [get the value stored under a vector, look up by exact key, read entries from the vector store,
      retrieve the text for these embeddings, fetch stored vectors, what did I save under this key,
      read back the values for these vector keys, is this exact vector in the store]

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
    omit: [keys]
    words: [nearest neighbours, similarity search in the vector store, closest embeddings to this one,
      top k matches for a vector, kNN lookup, query the vector database, most similar stored entries,
      cosine search, which stored vectors are most like this one, vector search]

  POST /stores/delete:
    name: delete_stored_vectors
    purpose: Remove entries from a vector store.
    effect: destroy
    confirm: remove those entries from the vector store
    groups: [retrieval]
    advertise: *store
    files: *keys
    words: [delete vectors, remove embeddings from the store, drop entries from the vector database,
      erase keys from the vector index, forget a stored embedding, take these vectors out of the store,
      purge embeddings by key]

  GET /api/agents/collections:
    name: list_collections
    purpose: List the document collections (knowledge bases).
    returns: data.collections
    effect: read
    groups: [retrieval]
    advertise: []
    switch: agents
    words: [list knowledge bases, which collections exist, my document libraries,
      what RAG collections do I have, names of all document stores, show my knowledge bases,
      do I have any collections]

  POST /api/agents/collections:
    name: create_collection
    purpose: Create an empty document collection (knowledge base).
    effect: change
    groups: [retrieval]
    unused: { name: collection }
    switch: agents
    words: [new knowledge base, make an empty collection, set up a document library for RAG,
      start a place to keep my documents, create a searchable index for files, add a new document store,
      create a knowledge base called manuals, a fresh corpus for retrieval]

  POST /api/agents/collections/{name}/upload:
    name: upload_to_collection
    purpose: Add a text, Markdown or PDF file to a document collection.
    effect: change
    groups: [retrieval]
    decodes_path: true
    choices: &collection { name: collection }
    switch: agents
    words: [add a document to the knowledge base, upload a PDF, ingest or index a file for RAG,
      put my notes into a collection, make this file searchable, import a manual into the library,
      feed a Markdown file to the collection, store a document for later questions,
      load these documents into the knowledge base, add a text file to a collection,
      let it learn from this PDF]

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
    words: [files in a knowledge base, what documents are in this collection, what have I uploaded,
      contents of a collection, which PDFs are indexed, list the entries or sources inside the library,
      show the docs inside a collection, is my file already in the knowledge base]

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
    words: [search my documents, ask the knowledge base, find passages about a topic,
      what do my notes or files say about this, RAG retrieval, look something up in the uploaded PDFs,
      semantic search in a collection, query the handbook or wiki, find the relevant part of our docs,
      answer from my uploaded files, retrieve chunks that mention something,
      what does the contract in the knowledge base say]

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
    words: [list worker nodes, which machines are in the cluster, are the workers healthy, is a node offline,
      cluster status, how much memory does each node have, distributed servers,
      how many workers are connected, show the fleet, show the servers in the cluster and their free memory,
      cluster members, which nodes are up or down]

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
    words: [which models are on which node, where is a model running in the cluster,
      what is loaded on each worker, models across the machines, which machine is serving this model,
      current replica locations, models loaded cluster wide, models per node,
      current model placement in the cluster, which worker has llama loaded, what is each node running]

  PUT /api/nodes/{id}/max-replicas-per-model:
    name: set_node_max_replicas
    purpose: Limit how many copies of one model a worker node may run.
    effect: change
    groups: [cluster, admin]
    choices: &node { id: node }
    switch: distributed
    words: [limit the copies of a model on a node, max replicas per worker,
      cap model instances on one machine, allow only two copies on this node, raise a worker's replica limit,
      how many duplicates a node may run, set max replicas on a node,
      no more than one instance of a model on this worker, let a node run up to 4 replicas per model,
      node replica cap]

  DELETE /api/nodes/{id}/max-replicas-per-model:
    name: reset_node_max_replicas
    purpose: Give a worker node back its own limit on copies of a model.
    note: The limit that was set stays until the worker next registers.
    effect: change
    groups: [cluster, admin]
    choices: *node
    switch: distributed
    words: [remove the replica limit of a node, restore a worker's default number of copies,
      clear the max replicas override, undo the cap on model instances for a machine,
      let the node decide how many copies again, take the copy limit off a worker, reset max replicas,
      no more replica cap on this node, revert the instance limit on a node]

  PUT /api/nodes/{id}/vram-budget:
    name: set_node_vram_budget
    purpose: Cap the GPU memory that a worker node may use.
    effect: change
    groups: [cluster, admin]
    other_names: { node_id: id, budget: value }
    choices: *node
    switch: distributed
    words: [limit a node's GPU memory, set a VRAM budget, cap a worker at 8 GB,
      let the machine use only 80 percent of its VRAM, reserve some video memory on a node,
      restrict how much GPU a worker takes, memory quota for a node, give this worker at most 12 GB of VRAM,
      change a node's GPU memory allowance, leave GPU headroom on a machine, limit node VRAM]

  DELETE /api/nodes/{id}/vram-budget:
    name: reset_node_vram_budget
    purpose: Remove the cap on a worker node's GPU memory.
    effect: change
    groups: [cluster, admin]
    choices: *node
    switch: distributed
    words: [remove the VRAM cap of a node, let the worker use all its GPU memory again,
      clear the memory budget, lift the GPU limit, restore the default VRAM allowance,
      uncap a machine's video memory, take the video memory restriction off a worker, reset the VRAM budget,
      no more memory cap on this node]

  GET /api/nodes/scheduling:
    name: list_scheduling
    purpose: List the cluster's rules for where and in how many replicas models run.
    effect: read
    groups: [cluster, admin]
    switch: distributed
    words: [all scheduling rules, list the placement policies, replica rules for every model,
      cluster scheduling configuration, which models have placement constraints, autoscaling rules overview,
      show every placement rule, what scheduling is configured in the cluster]

  GET /api/nodes/scheduling/{model_name}:
    name: get_scheduling
    purpose: Read one model's scheduling rule in the cluster.
    effect: read
    groups: [cluster, admin]
    choices: &rule { model_name: rule }
    switch: distributed
    words: [scheduling rule of one model, how many replicas is this model set to have,
      where is this model allowed to run, placement policy for a specific model, show a model's node selector,
      autoscaling settings of that model, what is the cluster policy for this model,
      show the placement rule for llama, read one model's replica settings]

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
    words: [run a model on certain nodes, set the number of replicas,
      scale a model up or out across the cluster, create a placement rule, spread a model over all workers,
      restrict a model to the GPU machines, autoscale with min and max replicas, run three copies of a model,
      assign a model to a node by label, load balancing and affinity,
      keep between 1 and 4 instances of a model up, only run this model on these workers,
      change a model's scheduling, replicate a model for high availability, pin a model to a node]

  DELETE /api/nodes/scheduling/{model_name}:
    name: delete_scheduling
    purpose: Delete a model's scheduling rule in the cluster.
    effect: destroy
    confirm: delete that model's scheduling rule
    groups: [cluster, admin]
    choices: *rule
    switch: distributed
    words: [remove a scheduling rule, delete the placement rule of a model, drop the replica policy,
      let the model run on any node again, clear node constraints for a model, stop autoscaling a model,
      back to default placement, the model should have no rule about workers,
      erase cluster scheduling for a model, undo a model's node assignment]

  GET /api/p2p:
    name: list_p2p_nodes
    purpose: List the peers in LocalAI's peer-to-peer network.
    effect: read
    groups: [cluster, admin]
    also_at: [GET /api/p2p/workers, GET /api/p2p/federation]
    words: [list peers, who is on the peer-to-peer network, connected p2p machines, swarm members,
      federated nodes, which peers are online, other computers sharing the work over p2p,
      has my laptop joined the peer-to-peer network, how many peers are there, p2p network status]

  GET /api/p2p/token:
    name: get_p2p_token
    purpose: Reveal the secret token with which a machine joins the peer-to-peer network.
    returns: it in text, empty when p2p is off
    effect: read
    reveals_secret: true
    confirm: show the credential of the peer-to-peer network in this conversation
    groups: [cluster, admin]
    words: [p2p token, the secret to join the network, how does another machine join my swarm,
      invite code for a new peer, federation key, connect another computer to the peer-to-peer network,
      sharing token, what do I need to add a peer, reveal the network token, p2p password or credential]

  # Branding and guides

  GET /api/branding:
    name: get_branding
    purpose: Get the name, tagline and logo addresses that LocalAI's web page shows.
    effect: read
    groups: [branding, admin]
    switch: webui
    words: [current branding, what is the instance called, show the site title and tagline,
      what name does the web UI display, look and white label settings, logo URL, what is the current slogan,
      what title do visitors see, show the instance name]

  POST /api/settings:
    name: set_branding
    purpose: Set the name or tagline that LocalAI's web page shows.
    effect: change
    groups: [branding, admin]
    clearable: [instance_name, instance_tagline]
    # Only raw_request can send these, hence the wrapper's name. Every model installed later takes its config from a gallery.
    remote_configs: { request.galleries.url: always, request.backend_galleries.url: always }
    switch: webui
    words: [rename the instance, change the site title, set the tagline or slogan,
      put our company name on the web UI, white label the page, customize the heading of the dashboard,
      rebrand, change the subtitle shown on the home page, edit the instance's display name,
      call this server Acme AI, update the motto on the front page, rebrand the web UI with our name]

  GET /branding/asset/{kind}:
    name: get_branding_asset
    purpose: Fetch the uploaded logo or favicon.
    returns: the image and its saved_path
    effect: read
    groups: [branding, admin]
    makes: image
    switch: webui
    not_found: No such picture has been uploaded.
    words: [download the logo, get the favicon file, show me the current logo image, fetch the site icon,
      what does our logo look like, save a copy of the uploaded logo, see the image used as the site logo,
      export the custom favicon]

  POST /api/branding/asset/{kind}:
    name: upload_branding_asset
    purpose: Replace the logo or favicon of LocalAI's web page.
    effect: change
    groups: [branding, admin]
    files: { file: [image, upload] }
    switch: webui
    words: [change the logo, upload our company logo, set a custom favicon,
      replace the icon in the browser tab, use this image as the site logo, put a new logo on the web UI,
      swap the logo for ours, brand the page with this PNG, upload a new favicon]

  DELETE /api/branding/asset/{kind}:
    name: reset_branding_asset
    purpose: Go back to the default logo or favicon.
    effect: destroy
    confirm: delete the uploaded picture
    groups: [branding, admin]
    switch: webui
    words: [restore the default logo, remove the custom logo, delete the favicon,
      go back to the original icon, revert to the stock branding, undo the logo upload,
      put the standard LocalAI logo back, reset the favicon]

  GET /api/instructions:
    name: list_instruction_guides
    purpose: List LocalAI's own guides to its HTTP API.
    effect: read
    groups: [guides]
    advertise: [query]
    list: { at: instructions, keep: [name, description], search: [name, description], page_size: 50 }
    omit: [hint]
    words: [list the API guides, what documentation is there, which help topics exist,
      available manuals and tutorials, index of the docs, what instructions does LocalAI offer,
      show the how-to topics for the HTTP API, which guides can I read,
      table of contents of the documentation, what built-in documentation is there]

  GET /api/instructions/{name}:
    name: get_instruction_guide
    purpose: Read one of LocalAI's own guides to its HTTP API.
    returns: Markdown in text
    effect: read
    groups: [guides]
    choices: { name: guide }
    verbatim: true
    words: [read an API guide, how do I use this part of the API, documentation for a topic,
      open the manual page about audio or images, instructions for an endpoint, tutorial or how-to,
      read the docs on one subject, what does the built-in documentation say about a topic,
      show the guide on model management, explain how to call the API for this]

  GET /swagger/doc.json:
    name: get_swagger
    purpose: Fetch the running LocalAI's whole Swagger (OpenAPI) document.
    returns: a preview, with the whole at saved_path
    effect: read
    groups: [guides]
    verbatim: true
    words: [OpenAPI spec, swagger JSON, full API reference, machine readable API definition,
      list all HTTP endpoints, REST schema to generate a client, API specification document,
      download the API spec, every route and its parameters]
