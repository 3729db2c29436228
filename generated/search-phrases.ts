// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.

export const searchPhrases: Record<string, string> = {
  add_router_examples:
    "teach the router; train the router with sample prompts; add labelled examples to the routing corpus; seed the classifier with exemplars; show the router which questions are coding or math; give the router training data; improve routing with more examples; tag these prompts with a category for routing; the router picks wrong so teach it; extend the router's corpus; tell the router that these count as legal questions; feed it more samples for a label; upload routing samples",
  analyze_face:
    "how old is the person in this photo; guess age from a selfie; facial expression; is she smiling, happy, sad or angry in the picture; man or woman in the portrait; read the emotion on a face; mood from a photo; face attributes and demographics; how old do I look; is this face real or a spoof; estimate the age and gender of a face; does he look tired or surprised; facial emotion recognition; face detection",
  analyze_voice:
    "how old does the speaker sound; guess age from a voice; does the caller sound angry, happy, sad or upset; emotion in a recording; is the voice male or female; man or woman speaking; mood from tone of voice; voice attributes and demographics; is the customer stressed on this call; vocal emotion recognition; age and gender of the person talking; is it a child or an adult on the recording; sentiment from speech",
  ask_document:
    "summarise a long document; summarize this PDF; what does the contract say about; question about a file; read a Word document or report and answer; find the errors in a big log file; too long for the context; key points of a paper; tl;dr of a book",
  autocomplete_model_config:
    "allowed values for a config field; what can I put in this setting; valid choices for the backend field; suggest values for an option; autocomplete; possible values of a setting; dropdown options in the config editor; which values does this field accept; which options are legal for this key; what may I enter here in the YAML",
  cancel_agent_job:
    "stop the running agent job; abort an agent run; kill a stuck agent; cancel a task run in progress; interrupt the automation that is running now; halt the current execution; the agent is taking too long, stop it; runaway agent; end the job that the agent is working on; the agent is looping; halt the task that is executing right now",
  cancel_download:
    "stop the download; abort an install; cancel the model download; I started downloading the wrong model; kill a stuck download; give up on the installation and discard the partial file; cancel a backend install job; stop pulling that model for good; take it out of the download queue; call off an install in progress; stop fetching it; abort the engine download; drop a queued download",
  cancel_response:
    "stop a background response; abort the response being generated; cancel the background generation; kill an async answer; stop the long running reply; interrupt a Responses API request; I no longer need that background answer; stop writing that reply; cancel a pending response by id",
  cancel_result:
    "stop a pending call; cancel my generation; abort the slow call by its result id; stop generating; give up on the pending image or video; I no longer want the pending result; interrupt a long generation",
  chat: "ask the model a question; talk to an LLM; have a conversation; chat completion; send a message to the assistant and get a reply; describe this image; what is in this picture; caption a photo; ask about a screenshot; read the text in an image, OCR; summarize this text or article; translate a sentence into French or Spanish; write a poem, story, email or code; explain something; prompt a local language model; tell me a joke; answer my question; brainstorm ideas; OpenAI chat; get an answer from llama; ask qwen about history; what does this chart or diagram show; visual question answering; query a vision model; generate text; what is going on in this photo; what is the capital of France; describe the scene in a photo; translate this to German, Italian, Japanese or Chinese",
  chat_with_mcp_tools:
    "chat with tools; let the model use its MCP servers; ask a model that can call tools; agentic conversation; tool calling chat; have the model search the web with its own tools; answer using the configured external tools; let the model take actions while answering; ask the LLM and let it use its plugins; function calling through MCP; conversation with access to its tool servers",
  check_backend_upgrades:
    "check for backend updates now; force an update check; refresh the upgrade information; look for new engine versions right now; rescan for newer backends; trigger a fresh check for updates; recheck upstream for new releases; poll for upgrades again; see if new backend builds came out just now; query the gallery again for updates",
  classify_audio:
    "what sound is this; what is that noise; identify the sounds in a clip; is that a dog barking, a siren or a baby crying; tag audio events; sound recognition; detect glass breaking, an alarm or a gunshot; label environmental noises; what can be heard in this recording; which animal, bird or instrument is that; is this music or traffic; acoustic event detection; categorize a sound; did a doorbell or car horn go off in the audio; what kind of sound is in this file; audio classification; recognize ambient sounds; identify a noise",
  clear_backend_logs:
    "wipe a model's logs; delete the backend log; empty the log buffer; clear the console output of a model; reset the engine log to start fresh; purge old log lines; throw away what the model has logged; flush the stderr of a model",
  clear_backend_traces:
    "wipe the backend traces; delete the inference trace history; purge recorded backend operations; empty the engine traces; reset model operation tracing; throw away the inference records; clear the history of model loads; reset the traces of inference",
  clear_request_traces:
    "wipe the API traces; delete the request history; purge recorded HTTP calls; empty the request log; clear all traces; erase captured requests and responses; reset HTTP tracing; flush the access log; throw away the recorded traffic",
  clear_router_examples:
    "wipe the router's training data; delete the routing corpus; forget all router examples; reset the router and start over; empty the classifier's sample prompts; untrain the router; make the router forget what it was taught; remove every labelled sample from a router; drop all its training prompts",
  complete_text:
    "continue this text; finish my sentence; autocomplete a paragraph or code; raw text completion; what comes next in the story; base model prompt without a template; keep writing from here; predict the next words; carry on where I left off; legacy completions endpoint; plain prompt continuation; extend this opening line; complete the rest of this function; fill in the ending",
  create_agent_task:
    "schedule a prompt; run a prompt every morning; set up a recurring job; make a cron job; automate a daily, nightly, hourly or weekly report; new agent task; save a reusable prompt to run later; have the model do something every day at 9; define an automation; summarize the news each Monday automatically; add a scheduled task; create a task that checks something regularly; have an agent do this on a timer; remind me every week",
  create_collection:
    "new knowledge base; make an empty collection; set up a document library for RAG; start a place to keep my documents; create a searchable index for files; add a new document store; create a knowledge base called manuals; a fresh corpus for retrieval",
  create_message:
    "Anthropic messages API; Claude style request; chat in Claude format; Claude compatible endpoint; v1/messages; send a message the way the Anthropic SDK does; ask the model with an Anthropic payload; Claude Code style call",
  create_model_config:
    "write a new model config; define a model from YAML; register a GGUF file that is already on disk; add a model by hand; set up a model for weights I copied to the server; new model definition from scratch; manually configure a custom model; use my own local weights file; make a config for the file in the models folder; the weights are already there so make them usable; create a YAML for a new model; add a model entry pointing at an existing file",
  create_response:
    "OpenAI Responses API; generate in the background; start a long answer and fetch it later; async generation; ask and store the response; v1/responses; continue from a previous response id; stateful reply; submit a background request; ask a question asynchronously; run a prompt in the background and come back for it; create a response",
  create_voice_profile:
    "clone my voice; save a voice for cloning; make a custom voice from a sample; new voice profile; copy someone's voice for text to speech; make the TTS sound like me; add a reference recording to the voice library; upload my voice to narrate with later; mimic or imitate a voice; save a sample so that it can talk like me; voice cloning; store this WAV as a reusable voice; clone a voice from this recording",
  delete_agent_job:
    "delete an agent run record; remove a finished job from the history; erase an old run; clean up a past execution; get rid of the failed agent job entry; delete the result of one task run; remove one run from the job list; purge a completed agent job",
  delete_agent_task:
    "delete a scheduled task; remove the cron job; get rid of an automation for good; unschedule a recurring prompt; I no longer need the daily task; remove a saved agent task definition; stop the recurring task permanently; I don't want that weekly task any more; drop a saved prompt and its schedule",
  delete_backend:
    "uninstall a backend; remove an engine; get rid of the vllm or llama.cpp runtime; delete an inference engine that I don't use; free disk space by removing a backend; I no longer need the diffusers backend; take an engine off the server",
  delete_model:
    "uninstall a model; remove a model from disk; free up disk space; get rid of a model for good; delete the weights; I don't need this model any more; erase the model files permanently; reclaim storage; remove a model alias; get rid of llama to free disk space; my drive is full of old models; wipe a downloaded model; I don't want this model on the machine any more",
  delete_outputs:
    "clean up old generated files; free space in the output folder; remove pictures that I made",
  delete_scheduling:
    "remove a scheduling rule; delete the placement rule of a model; drop the replica policy; let the model run on any node again; clear node constraints for a model; stop autoscaling a model; back to default placement; the model should have no rule about workers; erase cluster scheduling for a model; undo a model's node assignment",
  delete_stored_vectors:
    "delete vectors; remove embeddings from the store; drop entries from the vector database; erase keys from the vector index; forget a stored embedding; take these vectors out of the store; purge embeddings by key",
  delete_voice_profile:
    "delete a cloned voice; remove a saved voice; get rid of my voice clone; erase a custom TTS voice; take a voice out of the voice library; I don't want the copy of that voice any more; drop the narrator voice",
  detect_objects:
    "find objects in a photo; bounding boxes; where is the dog or cat in the picture; count the cars or people in an image; locate things in a scene; object detection; YOLO; draw boxes around items; which objects are in this frame; spot vehicles in the camera snapshot; segment an object; coordinates of each item; mark every person and bicycle in the shot; list the things visible with their positions; is there a car in this image",
  detect_pii:
    "does this text contain personal information; scan for PII; find emails, phone numbers, names and addresses; check for leaked passwords, secrets or API keys in a text; spot credit card or social security numbers; flag sensitive data without changing it; is there anything private in this document; named entity scan for GDPR; point out the private details; highlight personal data; does this leak credentials; check a message for confidential information; are there card numbers or emails in this text; find PII",
  detect_speech_segments:
    "voice activity detection; VAD; find the silent parts; when is someone talking and when is it quiet; where does speech start and stop; locate pauses and gaps in a recording; trim the silence; is there any speech in this clip; timestamps of the spoken parts; skip dead air; split audio on silence; at which points is somebody talking; speech versus silence; find the stretches with speech",
  detokenize:
    "token ids to text; decode tokens; turn these numbers back into words; convert tokens to a string; reverse tokenization; what text do these token ids spell; readable text from a list of ids; get the sentence back from its tokens; from ids to words; reassemble the string",
  diarize_audio:
    "who spoke when; speaker diarization; split a meeting by speaker; how many people are talking in this recording; label the speaker turns; separate the speakers in an interview or podcast; who said what; tell the different voices apart in a conversation; when does each person talk; timeline of speaker changes; talk time per participant; break a call down by who is talking; segment a recording by speaker; count the speakers; speaker 1 and speaker 2 labels; where does the host stop and the guest start; speaker diarisation",
  edit_text:
    "rewrite this paragraph; fix the grammar and spelling; proofread; rephrase or paraphrase; make it more formal, polite or friendly; correct typos; change the tone of my email; shorten or simplify a sentence; revise a draft following instructions; polish the wording; reword; make this sound more professional or friendlier; improve my writing; make it concise; apply an edit instruction to a passage",
  embed:
    "text embeddings; turn sentences into vectors; vectorize text; numeric representation of a paragraph; encode documents for semantic search; compute an embedding; semantic similarity of two sentences; vectors for RAG or clustering; represent meaning as numbers; get a vector for this sentence; embed these strings; sentence embedding model",
  estimate_depth:
    "depth map; how far away are things in a photo; distance from the camera; what is near and what is far in the picture; foreground and background distance; point cloud from an image; monocular depth; which object is closer; disparity or z-buffer; how deep is the scene; per pixel distance; 3D depth of a photo",
  estimate_gallery_model:
    "how big is the download; will this model fit before I install it; size of a model that is not installed yet; how much disk and memory would a gallery model take; can my machine run it before downloading; hardware requirements of a catalog model; how many gigabytes to download; how large is it before I pull it; do I have enough room to install this model; check the size first",
  estimate_model_vram:
    "how much VRAM does my model need; will it fit on my GPU with a 32k context; memory needed for a longer context; GPU memory requirement of an installed model; calculate the KV cache size; would I run out of memory at this context length; predict memory for offloaded layers; VRAM calculator; how much graphics memory will my installed model take; VRAM at 8k or 128k context; will the model that I already have fit in 8 GB; estimate VRAM",
  execute_additional_tool:
    "call a hidden tool by name; invoke a tool that I found; execute an extra tool with arguments; use an unlisted tool; run the tool from the search results",
  find_similar_vectors:
    "nearest neighbours; similarity search in the vector store; closest embeddings to this one; top k matches for a vector; kNN lookup; query the vector database; most similar stored entries; cosine search; which stored vectors are most like this one; vector search",
  forget_face:
    "remove a face from recognition; unregister a face; stop recognizing this person in photos; delete someone from the face database; unenroll a face; erase facial biometric data; take a person off the known faces; delete a saved face; take someone out of face recognition; they left so their face should not be recognized",
  forget_speaker:
    "remove a speaker from recognition; unregister a voice; stop recognizing this person's voice; delete a voiceprint; unenroll a speaker; erase voice biometric data; take a person off the known speakers; delete a registered speaker; take someone out of voice recognition; they left so their voice should not be recognized",
  generate_3d_asset:
    "image to 3D; make a 3D model from a photo; turn a picture into a mesh; create a GLB; 3D object for a game or Blender; reconstruct a three dimensional shape; sculpt a figurine from a drawing; generate a 3D asset; make a mesh of the chair in this photo; 2D to 3D",
  generate_image:
    "draw a picture; text to image; create an illustration, logo, poster or wallpaper; paint a landscape; make art from a description; render a photo of a cat; stable diffusion or flux picture; design an icon; sketch a cartoon; I want an image of a sunset; image to image in another style; DALL-E; generate a picture of a dragon; make me an avatar or a banner; txt2img; visualize a scene; paint me a picture of mountains, a city or a beach; restyle my photo as a painting or drawing",
  generate_sound:
    "make music; compose a song with lyrics; create a sound effect; text to music; background track, beat, melody or jingle; the sound of rain, thunder or an explosion; ambient noise; instrumental piano tune; foley for a game; soundtrack; sing; generate a lofi loop; make the noise of footsteps or waves; write and record a track; SFX; synthesize a door creaking or a crowd cheering; generate audio from a description",
  generate_video:
    "make a video; text to video; animate a picture; create a short movie clip; bring a still photo to life; image to video; make an animation or GIF; footage of a scene; make this image move; film; generate a few seconds of video; turn a photo into a moving clip; txt2vid",
  get_agent_job:
    "status of an agent run; did the agent job finish; result of a task run; what did the agent produce; wait for the agent to be done; output of one execution; why did that run fail; check on the automation job by id; how is the agent run going; agent job outcome; how did that task run turn out; is the agent still working; show what the agent produced in that run",
  get_agent_task:
    "show one agent task; what prompt does this task use; details of a scheduled task; when is this task set to run; view the task definition; look at an automation's settings; what is the cron schedule of this task; how is this automation set up; read the instructions of a saved task; which model does the task use",
  get_all_usage_stats:
    "usage for all users; who uses the most tokens; per user breakdown; everyone's consumption; team or organization usage report; how much has a particular user used; heaviest users; admin billing across accounts; requests by each person; another user's usage; tokens by user; compare consumption between users; how much did Alice use; usage of every API key; how many requests did Bob make",
  get_backend_job:
    "is the backend install finished; progress of the engine installation; status of a backend job; did the backend upgrade succeed; wait for the runtime download to be done; how far along is the backend install; check a backend job by id; check on the engine installation I started; has the backend finished downloading; is the engine uninstall done",
  get_backend_logs:
    "show the model's logs; why did the model crash; why won't the model load or start; error output of the backend; stderr and stdout; what did the engine print; last log lines; read the llama.cpp console output; debug or troubleshoot a failing model; error messages; what went wrong with the model; get the log of a model; search the log for an error; why does it keep dying; the model will not load; logs",
  get_backend_monitor:
    "how much memory is this model using; state of a loaded model; is the model busy, idle or ready; RAM and CPU use of a running model process; monitor a backend; is the model's process healthy; current memory footprint; resource use of one loaded model; how much RAM is llama taking right now; backend process status",
  get_backend_trace:
    "details of one backend trace; input and output of a single inference; open a backend operation by id; inspect a specific engine call; what exactly went into the model in that operation; drill into one traced model load; show the trace of that inference call in full; read one backend operation record",
  get_branding:
    "current branding; what is the instance called; show the site title and tagline; what name does the web UI display; look and white label settings; logo URL; what is the current slogan; what title do visitors see; show the instance name",
  get_branding_asset:
    "download the logo; get the favicon file; show me the current logo image; fetch the site icon; what does our logo look like; save a copy of the uploaded logo; see the image used as the site logo; export the custom favicon",
  get_face_embedding:
    "face embedding; face to vector; facial feature vector from a photo; faceprint; numeric descriptor of a face; encode a portrait as numbers; biometric face template; extract face features for my own matching; embed a face; get a vector for this headshot",
  get_features:
    "which features are enabled; is distributed mode on; are agents or MCP switched on; feature flags; what optional parts are available on this server; is fine tuning supported here; what is turned on or off in this instance; which extras or modules are active; enabled optional components; does this build have agents",
  get_instruction_guide:
    "read an API guide; how do I use this part of the API; documentation for a topic; open the manual page about audio or images; instructions for an endpoint; tutorial or how-to; read the docs on one subject; what does the built-in documentation say about a topic; show the guide on model management; explain how to call the API for this",
  get_metrics:
    "Prometheus metrics; scrape the counters; performance numbers for Grafana; latency histograms; telemetry; raw server statistics for monitoring; observability gauges; metrics endpoint; export metrics; call counts and latency counters; OpenMetrics",
  get_middleware_status:
    "middleware status; is the privacy filter on; which models have PII filtering enabled; how are the routers configured; list the routers; MITM proxy setup; concurrency and rate limits; admission control; what guardrails sit in front of the models; what sits between a request and the model; filter and proxy settings; request pipeline overview; how many concurrent requests are allowed",
  get_model_config:
    "show a model's config; view the model's YAML; what context size or temperature is this model set to; current settings of a model; which backend or template does this model use; how is the model configured; inspect model parameters; read the model definition; let me see a model's settings; print the configuration of qwen; what is its system prompt or chat template",
  get_model_job:
    "is my model download finished; install progress; how far along is the download; status of an install job; did the model finish installing; wait for the installation to be done; what percent has downloaded; check a job by its uuid; did the install fail; how long until the download completes; check on the model install I started; is the model deletion done; is it still downloading",
  get_model_load_status:
    "is the model loaded yet; loading progress on the cluster; how far along is the cold start; is it still warming up; model staging status on a worker; how long until the model is ready; why is loading taking so long; has the model finished loading on the worker; percent loaded; is the model still starting up",
  get_p2p_token:
    "p2p token; the secret to join the network; how does another machine join my swarm; invite code for a new peer; federation key; connect another computer to the peer-to-peer network; sharing token; what do I need to add a peer; reveal the network token; p2p password or credential",
  get_pii_events:
    "privacy filter history; what was redacted or blocked recently; PII audit log; when did the filter catch personal data; past masking incidents; why was my request blocked by the privacy filter; recent redaction events; compliance trail of sensitive data hits; has the filter masked anything lately; log of blocked personal information; PII detections today",
  get_recipe:
    "recipes; playbook; step by step workflow; walk me through a procedure; guided steps for a multi step job; runbook; checklist; skills; which recipes are there; which tools do I chain together; how-to with several steps; what are the steps for this job; cookbook; walkthrough for setting something up; give me the playbook",
  get_request_trace:
    "details of one API request; headers and body of a call; inspect a request by trace id; what exactly did the client send; full payload and response of a specific HTTP request; open a single trace; drill into that failed request; what was in that request; read one HTTP trace in full; what did the server return for that call",
  get_resources:
    "how much VRAM is free; what GPU do I have; available RAM; hardware of this machine; graphics card memory; is there a GPU; how much memory is left on the server; system specs; GPU utilization; total memory capacity; nvidia-smi; how many GPUs does the server have; free memory; what hardware is it running on; used and total VRAM; hardware info; GPU info; system resources",
  get_response:
    "fetch a stored response; is the background response ready; retrieve an earlier answer by response id; get the result of the background generation; poll an async reply; look up a saved response; collect the answer I started in the background; get response resp_123; has my background answer finished; read the stored reply again",
  get_result:
    "pending result; rest of the answer; truncated output; continue reading; is my generation done; next page of a long result; the output was cut off; pick up a slow call by its result id; show the remainder of the shortened answer; is the pending image or video ready; read more of the output; the call said pending so get its outcome; fetch the remaining part",
  get_router_corpus_stats:
    "how many examples does the router have; router training data counts; examples per label; size of the routing corpus; is the router's training set balanced; which categories has the router learned; classifier sample statistics; how many samples in each class; label distribution of the router; how well trained is the router",
  get_router_decisions:
    "routing history; which model did the router pick; why was my request sent to that model; recent routing decisions; router log; where did past requests get routed; audit the router's choices; which model ended up answering; explain the last routing choices; what has the router been choosing",
  get_scheduling:
    "scheduling rule of one model; how many replicas is this model set to have; where is this model allowed to run; placement policy for a specific model; show a model's node selector; autoscaling settings of that model; what is the cluster policy for this model; show the placement rule for llama; read one model's replica settings",
  get_speaker_embedding:
    "voice embedding; speaker vector; voiceprint from a recording; turn a voice into numbers; voice fingerprint or signature; numeric representation of a speaker; x-vector; encode someone's voice as features; embed a voice; extract speaker features for my own matching; get a vector for this speaker; compute a voiceprint",
  get_stored_vectors:
    "get the value stored under a vector; look up by exact key; read entries from the vector store; retrieve the text for these embeddings; fetch stored vectors; what did I save under this key; read back the values for these vector keys; is this exact vector in the store",
  get_swagger:
    "OpenAPI spec; swagger JSON; full API reference; machine readable API definition; list all HTTP endpoints; REST schema to generate a client; API specification document; download the API spec; every route and its parameters",
  get_system_info:
    "which models are loaded; what is in memory right now; what is currently running; system information; active models; which models are warm or resident; loaded models and backends; overview of the system; show running models and installed engines; what is occupying memory; is the model loaded right now; is anything sitting in RAM at the moment; list loaded models; overview of the server",
  get_token_metrics:
    "token counts by model; how many tokens were processed; tokens generated so far; token throughput; tokens per second; token statistics; prompt and completion token totals; which model has used the most tokens; token usage per model; input and output tokens served",
  get_token_metrics_v1: "token metrics on the v1 route",
  get_usage_stats:
    "my usage; how many tokens have I used this month; how many requests did I make today; my API key's consumption; my own usage this week; how much have I spent; personal quota and cost; usage report over a period; how much have I used; requests and tokens for this key; my activity in the last days; which models did I use most; my token usage",
  get_version:
    "what version is this; which LocalAI release am I running; server version number; build or commit; is LocalAI up to date; how old is this installation; am I on the latest LocalAI; software version; which build is installed; am I on LocalAI 3 or 4",
  get_voice_profile_audio:
    "play the sample of a cloned voice; listen to a saved voice; download the reference recording of a voice profile; preview a voice clone; the original clip that the voice was cloned from; hear what the saved voice sounds like; get the WAV behind a voice profile; fetch the source audio of a clone",
  identify_face:
    "who is this in the photo; recognize a face; name the person in the picture; match a face against known people; face recognition; look someone up in the face database; who is at the door camera; which employee is this; do we know this face; put a name to a face; recognize this person's face; recognize someone from a picture; which registered person is in this image; is this anyone we know; facial recognition; identify a person in a photo",
  identify_speaker:
    "who is speaking; whose voice is this; recognize a caller by voice; match a voice against known people; speaker recognition; name the person talking in this clip; which enrolled speaker is this; who left this voicemail; do we know this voice; recognize someone by voice; which known person is talking; tell me who called from the recording; match this clip against the registered voices; voice recognition",
  import_model_uri:
    "install a model from Hugging Face; import a model from a URL; add a model from this link; download a GGUF from a web address; pull from an OCI or Ollama registry; get a model that is not in the gallery; HF repo; bring in an external model by URI; install from huggingface.co; here is a link to a model; fetch weights from a download URL; model from a container image",
  inpaint_image:
    "inpainting; remove an object or person from a photo; fill in the masked area; replace part of a picture; edit a region of an image; retouch; erase something and paint over it; change the sky or background; generative fill; fix a spot, blemish or watermark; swap out one thing in the photo; photoshop; paint out the tourist using a mask; redraw only the selected part; add a hat to the person in the picture; take the power lines out of my photo",
  install_backend:
    "install a backend; add an engine; download the llama.cpp, vllm, whisper or diffusers runtime; set up a new inference engine; get the CUDA backend; a backend is missing; add support for another model format; get the whisper.cpp runtime; I need the piper engine; put vllm on this server; reinstall a backend",
  install_model:
    "install a model; download a model from the gallery; get a new LLM; add llama, qwen, mistral or gemma to my server; pull a model; set up a model from the catalog; grab that model; resume a paused download; I want a new model on this machine; set me up with a model from the model store; get me whisper or flux; download llama; add a gallery model",
  list_additional_tools:
    "list all tools; what other tools are there; names of the hidden tools; everything you can do; show every extra tool; full tool catalog",
  list_agent_jobs:
    "history of agent runs; list agent jobs; which task runs failed; recent executions; what has the agent been doing; all past runs of the automations; which agent jobs are running or queued; did the scheduled tasks run last night; running agent jobs; show the task run history; how many runs succeeded; agent activity log; what have the scheduled prompts done lately",
  list_agent_tasks:
    "list scheduled tasks; what automations do I have; show all cron jobs; my saved prompts; which recurring tasks are set up; all agent task definitions; what is scheduled to run; my cron jobs; show scheduled prompts; which tasks have I defined",
  list_agents:
    "list agents; which agents exist; show the agent pool; my bots and assistants; what standing agents are set up; which autonomous agents are active; what agents do I have; names of the agents; agent roster",
  list_available_backends:
    "which backends can I install; browse the backend gallery; search for an engine to download; is there a backend for TTS or CUDA; installable runtimes; backend catalog; what engines are on offer; find a new backend; what engines could I add; downloadable backends; search backends by keyword",
  list_backend_galleries:
    "backend sources; where do backends come from; backend repositories; which backend galleries are configured; engine registry URLs; where are engines downloaded from; which repos supply the engines; backend gallery list",
  list_backend_jobs:
    "all backend jobs; history of backend installs; past engine installations and upgrades; recent backend install operations; which backend installs failed; status of every backend job; did any runtime upgrades fail recently; backend job queue; log of engine installs and removals",
  list_backend_log_models:
    "which models have logs; what logs are available; list the log sources; models that have written log output; which backends have logs to read; index of logs; whose logs can I read; for which models is there a log; which engine logs exist",
  list_backend_traces:
    "recent backend operations; list backend traces; history of model loads and inference calls; how long did inference take; which engine operations were slow or failed; inference timings; what has the backend been doing; show the latest inference operations with errors; trace of model loads; backend activity",
  list_backend_upgrades:
    "which backends are outdated; are there backend updates; engines with a newer version; pending upgrades; are my backends up to date; what needs updating; available updates; stale runtimes; is there a newer llama.cpp; which engines can be upgraded; list backend updates",
  list_backends:
    "installed backends; which engines do I have; list my runtimes; is llama.cpp or vllm installed; what inference engines are on this server; show the backends already present; what backends are set up here; which runtimes are installed",
  list_cluster_models:
    "which models are on which node; where is a model running in the cluster; what is loaded on each worker; models across the machines; which machine is serving this model; current replica locations; models loaded cluster wide; models per node; current model placement in the cluster; which worker has llama loaded; what is each node running",
  list_collection_entries:
    "files in a knowledge base; what documents are in this collection; what have I uploaded; contents of a collection; which PDFs are indexed; list the entries or sources inside the library; show the docs inside a collection; is my file already in the knowledge base",
  list_collections:
    "list knowledge bases; which collections exist; my document libraries; what RAG collections do I have; names of all document stores; show my knowledge bases; do I have any collections",
  list_downloads:
    "what is downloading; active downloads; download queue; installs in progress; is anything being installed right now; current and waiting transfers; ongoing downloads; show all running downloads; what is being fetched at the moment; pending installs; queued downloads; is anything still downloading; what is waiting to be downloaded",
  list_files:
    "what is in my folder; browse a directory; find my photos, recordings or documents on disk; how long or how big is this file",
  list_installable_models:
    "search the model gallery; what models can I download; browse the catalog; find a model to install; is there a model for coding, vision or speech; recommend a new model; models available for installation; look for llama or qwen in the store; discover models; model zoo or marketplace; what is on offer; what could I install; which new LLMs are out there; find a small TTS model to download; suggest a model for this job; does the gallery have deepseek; which LLM can my machine run; model gallery",
  list_instruction_guides:
    "list the API guides; what documentation is there; which help topics exist; available manuals and tutorials; index of the docs; what instructions does LocalAI offer; show the how-to topics for the HTTP API; which guides can I read; table of contents of the documentation; what built-in documentation is there",
  list_known_backends:
    "every backend LocalAI knows; all supported engines, installed or not; which backends can I import a model for; backend choices for an import; known backend types; which engines does the importer support; complete list of possible backends; which backends does LocalAI recognize; supported backend names, including those not installed; importable backends",
  list_model_aliases:
    "list aliases; what does this alias point to; model nicknames; which names redirect to which models; alternative names of models; which real model is behind gpt-4; name mappings; show all model aliases; where does each nickname lead; what redirects are set up",
  list_model_capabilities:
    "what can each model do; which of my models support vision; do I have a model that can do speech, images or embeddings; installed models by capability; which model handles tool calling; is this model multimodal; model abilities and modalities; what are my models good for; which installed model can transcribe; do I have anything installed that makes images; which of my models can see pictures or speak; model types; which ones are chat models; find which of my models can handle audio",
  list_model_config_fields:
    "what settings can a model config have; list the config options; config reference or schema; what does this config field mean; which parameters can I tune; supported YAML keys; sections of the configuration; explain a model setting; what is configurable; look up the name of the setting for something; documentation of config keys; which fields exist in a model YAML; what knobs does a model have",
  list_model_galleries:
    "model sources; where do models come from; which galleries are configured; model repositories; gallery URLs; where are models downloaded from; list the catalogs that the server uses; which repos supply the models; model gallery list; which indexes does the server pull models from",
  list_model_jobs:
    "all install jobs; history of model installs and deletions; past downloads; which installs failed or finished; recent gallery operations; status of every model job; what was installed or removed since the start; did any model installs fail recently; model job queue; log of installs and removals",
  list_model_variants:
    "quantizations of a model; which quant fits my machine; Q4 or Q8; other builds of this model; is there a smaller version; sizes and variants to choose from; flavours and precisions; which GGUF should I pick; which sizes does this model come in; 4-bit or 8-bit build; available quants",
  list_models:
    "what models do I have; installed models; list my models; names of the models on this server; which models can I use; is llama installed; available local models; what have I already downloaded; is mistral already on this server; show the models; which LLMs are here; how many models are installed",
  list_nodes:
    "list worker nodes; which machines are in the cluster; are the workers healthy; is a node offline; cluster status; how much memory does each node have; distributed servers; how many workers are connected; show the fleet; show the servers in the cluster and their free memory; cluster members; which nodes are up or down",
  list_outputs:
    "pictures I made this morning; history of what was generated earlier; which prompt and seed made this; my recent creations",
  list_p2p_nodes:
    "list peers; who is on the peer-to-peer network; connected p2p machines; swarm members; federated nodes; which peers are online; other computers sharing the work over p2p; has my laptop joined the peer-to-peer network; how many peers are there; p2p network status",
  list_request_traces:
    "recent API requests; request log; what calls hit the server; list HTTP traces; latest incoming traffic; which requests failed or were slow; access log with status codes; history of API calls; the last requests that came in; request history; who has been calling the API; show the latest 500 errors; API traces; what calls came in and how long did each take",
  list_scheduling:
    "all scheduling rules; list the placement policies; replica rules for every model; cluster scheduling configuration; which models have placement constraints; autoscaling rules overview; show every placement rule; what scheduling is configured in the cluster",
  list_voice_profiles:
    "list cloned voices; which voices have I saved; my voice library; what voices can I use; available custom voices; show the voice profiles; is my voice clone already there; whose voices have been cloned; names of the saved voices; voice profiles",
  moderate_text:
    "is this text toxic; content moderation; check for hate speech, harassment or violence; is this comment offensive, abusive or rude; flag inappropriate or NSFW content; is this message safe to post; does it violate the policy; profanity and threats; screen user input for harm; suitable for children; safety check on a post; is this harmful; would this prompt be flagged; spam, self harm or sexual content; is this tweet or review mean or nasty",
  pause_download:
    "pause the download; suspend an install and resume later; put the download on hold; stop downloading for now but keep the progress; temporarily halt a transfer to free bandwidth; freeze the download and continue tomorrow; free up bandwidth for a while but keep the partial file; interrupt the download without losing it; take a break from downloading",
  preload_model:
    "load a model; warm up a model; get the model ready in advance; put the model into memory or on the GPU; avoid the cold start; start a model; make the first request fast; spin up a model ahead of time; boot or fire up the LLM; get llama into memory before I need it; load it now so there is no wait later; bring a model up",
  probe_safe_endpoints:
    "smoke test; which endpoints work; test all routes; diagnose the API; find broken endpoints; try every read-only route; sanity check of the whole API; see which URLs respond; self test; check that every endpoint answers; poke all the GET routes; which parts of the API are failing",
  raw_request:
    "arbitrary endpoint; custom HTTP call; curl; undocumented route; call a URL path directly; send a raw GET or POST; hit an endpoint that has no tool; manual low level API request; make my own REST request; send a GET to an /api path directly; PUT, PATCH or DELETE to a path; passthrough to the HTTP API; manual API request",
  redact_pii:
    "anonymize this text; mask personal information; remove names, emails and phone numbers; scrub sensitive data before sharing; black out or censor private details; hide credit card numbers and passwords; strip secrets from a log or document; replace PII with placeholders; sanitize; de-identify; take the private details out of this letter; blank out addresses; make this text safe to share; obscure customer data",
  regenerate:
    "the same picture again with a new seed; redo an earlier output; reroll; another variation of that one; repeat with a different prompt",
  register_face:
    "enroll a face; remember this person's face; add someone to the face database; teach it to recognize me in photos; save a face under a name; this photo is Alice, recognize her later; add a new employee to face recognition; learn a face; register my face; store this headshot as a known person; introduce a new person by photo",
  register_speaker:
    "enroll a speaker; remember this person's voice; add a voice to the known speakers; teach it to recognize my voice; save a voiceprint under a name; this recording is Bob, recognize him later; add someone to speaker recognition; learn who this voice belongs to; register my voice for identification; store this recording as a known person; introduce a new speaker; register a caller for voice recognition",
  reload_models:
    "reload the configs; refresh the model list; pick up changes made on disk; rescan the models folder; I edited the YAML by hand; reread config files without restarting; the model that I copied in does not show up; apply manual file edits; make LocalAI notice my config changes; re-read the models directory; hot reload",
  remesh_3d_asset:
    "make a mesh watertight; prepare a model for 3D printing; repair a broken mesh; fix holes in a GLB; retopologize; clean up 3D geometry; make it printable and manifold; rebuild the polygons; remesh; make this 3D model ready for my printer; close the gaps in a mesh; the slicer rejects my model; simplify or solidify a mesh; turn a 3D object into a watertight solid",
  rerank:
    "sort documents by relevance; rank passages for a query; reorder search results; which of these texts best answers the question; score candidates against a query; pick the most relevant snippets; cross encoder; best match first; order these paragraphs by how well they match; reranker; which candidate is most relevant",
  reset_branding_asset:
    "restore the default logo; remove the custom logo; delete the favicon; go back to the original icon; revert to the stock branding; undo the logo upload; put the standard LocalAI logo back; reset the favicon",
  reset_node_max_replicas:
    "remove the replica limit of a node; restore a worker's default number of copies; clear the max replicas override; undo the cap on model instances for a machine; let the node decide how many copies again; take the copy limit off a worker; reset max replicas; no more replica cap on this node; revert the instance limit on a node",
  reset_node_vram_budget:
    "remove the VRAM cap of a node; let the worker use all its GPU memory again; clear the memory budget; lift the GPU limit; restore the default VRAM allowance; uncap a machine's video memory; take the video memory restriction off a worker; reset the VRAM budget; no more memory cap on this node",
  restore_model_config:
    "undo a config change; revert to the previous settings; get my tuned settings back; roll back; recover a deleted config",
  route_prompt:
    "which model would handle this prompt; test the router; dry run a routing decision; where would this question be sent; preview the router's choice; classify a prompt without answering it; pick the best model for this request; simulate routing; ask the router where this would go; what would the router choose; which model should get this question",
  run_agent_job:
    "run a task by its id; start an agent job with parameters; execute the task with these files attached; launch a new agent run with inputs; submit a job for a task id; kick off an agent with images; trigger the agent task with this uuid; run task 42 with these variables; create a job from a task",
  run_agent_task:
    "run a task now; trigger a task by name; start my daily report task immediately; execute the saved automation; kick off the scheduled job manually; fire the task called backup right away; run it without waiting for the schedule; rerun an agent task; run the nightly summary now; start the task named cleanup; make the agent do its task now",
  schema_audit:
    "API coverage; drift; has the API changed; missing endpoints; compare the tools with the server's swagger; how many operations are covered; is this MCP server in sync with LocalAI; are the tools out of date; schema mismatch; does the server have routes that the tools lack; audit the tool coverage; API compatibility check; detect API drift; do the tools cover every endpoint",
  search_additional_tools:
    "find a tool; is there a tool for this; which tool should I use; search the hidden tools by keyword; look up a tool's schema; discover tools",
  search_collection:
    "search my documents; ask the knowledge base; find passages about a topic; what do my notes or files say about this; RAG retrieval; look something up in the uploaded PDFs; semantic search in a collection; query the handbook or wiki; find the relevant part of our docs; answer from my uploaded files; retrieve chunks that mention something; what does the contract in the knowledge base say",
  server_health:
    "is it up; is the server running; alive; reachable; ping; health check; status; is LocalAI down; is everything OK and working; test the connection; is the service online and responding; can you connect; is LocalAI running; heartbeat; the server seems dead; readiness check",
  set_alias:
    "nickname for a model; redirect a model name; make gpt-4 point to my local model; create an alias; repoint an alias; give a model a second or shorter name; call a model by another name; map one name to a different model; rename a model; serve it under a different name; let clients ask for gpt-4 and get llama; change where an alias points; add a shortcut name; switch a name over to another model; call this model just default",
  set_branding:
    "rename the instance; change the site title; set the tagline or slogan; put our company name on the web UI; white label the page; customize the heading of the dashboard; rebrand; change the subtitle shown on the home page; edit the instance's display name; call this server Acme AI; update the motto on the front page; rebrand the web UI with our name",
  set_model_enabled_state:
    "disable a model; enable a model; turn a model off without deleting it; switch a model back on; deactivate or reactivate; block requests to a model; take a model out of service temporarily; make a model unavailable but keep it installed; stop people from using a model; turn a model on or off; suspend a model so that it refuses requests; re-enable a disabled model",
  set_model_pin_state:
    "pin a model; unpin a model; keep a model in memory always; never unload this model; prevent eviction; stop the model from being unloaded when idle; keep it loaded permanently; make it stay resident; protect it from the watchdog; allow it to be evicted again; lock it in VRAM; don't let it get kicked out of memory; always keep llama warm; remove the pin; exempt from automatic unloading",
  set_node_max_replicas:
    "limit the copies of a model on a node; max replicas per worker; cap model instances on one machine; allow only two copies on this node; raise a worker's replica limit; how many duplicates a node may run; set max replicas on a node; no more than one instance of a model on this worker; let a node run up to 4 replicas per model; node replica cap",
  set_node_vram_budget:
    "limit a node's GPU memory; set a VRAM budget; cap a worker at 8 GB; let the machine use only 80 percent of its VRAM; reserve some video memory on a node; restrict how much GPU a worker takes; memory quota for a node; give this worker at most 12 GB of VRAM; change a node's GPU memory allowance; leave GPU headroom on a machine; limit node VRAM",
  set_scheduling:
    "run a model on certain nodes; set the number of replicas; scale a model up or out across the cluster; create a placement rule; spread a model over all workers; restrict a model to the GPU machines; autoscale with min and max replicas; run three copies of a model; assign a model to a node by label; load balancing and affinity; keep between 1 and 4 instances of a model up; only run this model on these workers; change a model's scheduling; replicate a model for high availability; pin a model to a node",
  show_file:
    "open, view or play a file; look at this photo; read a PDF or Word document; copy or rename an output; convert to JPEG, WebP or MP3; change the file format; extract the sound or a frame of a video; write my text to a file",
  shutdown_backend:
    "unload a model; free up VRAM or RAM; stop a running model; kick a model out of memory; release the GPU; kill the backend process; evict a model but keep it installed; shut down an engine; restart a stuck or hung model; my GPU is full, make room; take a model off the graphics card; the model is hogging memory; free the GPU without uninstalling anything; get a model out of memory; drop it from VRAM; clear GPU memory; I am done with this model for now; stop a model; free memory",
  store_vectors:
    "save embeddings; insert vectors into the store; add entries to the vector database; upsert a vector with its text; index embeddings for later search; put keys and values in the vector index; keep these vectors; store these embeddings with their texts; write vectors to the database; persist a vector",
  stream_audio_transform:
    "real time audio processing; live noise suppression on a microphone; stream PCM frames; denoise over a WebSocket; low latency echo cancellation; process audio chunks as they arrive; live voice changer; filter an audio stream on the fly; send raw audio frames through a socket; streaming denoiser; clean up my mic during a call",
  stream_backend_logs:
    "tail the logs; follow the log live; watch the backend output in real time; stream new log lines as they come; keep an eye on a model's console; see logs as they happen; tail -f; log of a model with a slash in its name; monitor the output while it loads; live log feed",
  summarize_request_traces:
    "summary of API traffic; error rate; average or p95 latency; how many requests failed in the last hour; overall request statistics; how slow or busy has the server been; aggregate the traces; totals of calls and errors; response times at a glance; traffic overview; rollup of recent traffic and failures; how is the API performing overall; request volume; percentage of failed calls; the server feels sluggish",
  text_to_speech:
    "read this aloud; say it out loud; TTS; turn text into audio; narrate an article; make a voiceover; synthesize speech; speak this sentence; create an audiobook or MP3 from text; generate a spoken announcement; pronounce a word; I want to listen to this text; read it to me; say hello for me; have the computer talk; convert this document to speech; voice this script; make a WAV of these words; speech synthesis; say something",
  text_to_speech_legacy: "legacy tts endpoint; old /tts route",
  text_to_speech_with_voice:
    "speak in a specific voice; ElevenLabs API; say this with a voice id; read it in my cloned voice; narrate using a named or chosen voice; use a particular voice for TTS; eleven labs compatible speech; say it in Rachel's voice; ElevenLabs TTS; speak as a certain speaker; pick the voice that reads this",
  tokenize:
    "count tokens; how many tokens is this text; will my prompt fit in the context window; text to token ids; split a sentence into tokens; token length of a prompt; run the tokenizer; break a string into word pieces; encode as tokens; how long is this prompt in tokens; tokenize a string; get the token ids for this text; is this document too many tokens; tokeniser",
  transcribe_audio:
    "speech to text; transcribe a recording; what is said in this audio; make subtitles or captions; transcript of a meeting, lecture, interview or podcast; convert a voice memo to text; dictation; whisper; STT or ASR; type up an MP3; write out what they say in the voicemail; translate spoken audio into English; get the words from a clip; speech recognition; SRT file for a video; audio to text; voice to text; turn a recording into written notes; what did they say; lyrics or minutes from a recording",
  transform_audio:
    "remove background noise; denoise a recording; clean up audio; get rid of echo, hiss, hum or reverb; separate vocals from music; split a song into stems; isolate the voice, drums or bass; change my voice to sound like someone else; voice conversion; enhance speech quality; make a noisy recording clearer; karaoke instrumental; apply an audio effect; voice changer; strip the vocals from a track; reduce wind or fan noise; source separation; remove the music behind the speech",
  transform_audio_alternate: "alternate audio transform route; second transform endpoint",
  update_agent_task:
    "change a task's schedule; edit the prompt of an agent task; reschedule the cron job to another time; disable or pause a scheduled task; enable an automation again; make the daily task run weekly instead; switch the model that a task uses; rename a task; modify an existing automation; turn off a recurring task without deleting it; move the task to 8 am; change what the automation does; run it less often",
  update_model_config:
    "change a model's settings; increase the context size; set the default temperature; edit the model YAML; tweak model parameters; offload more GPU layers; change the system prompt or template of a model; adjust threads; patch a config value; reconfigure a model; give the model a bigger context window; set a model's context length to 8192; turn on flash attention or mmap; change one option in the config; lower the temperature permanently",
  upgrade_backend:
    "update a backend; upgrade the engine to the latest version; get the newest llama.cpp; bring a runtime up to date; apply the backend update; bump vllm to a newer release; install the new version of an engine; bump a runtime to the current build; my engine is old so update it; move to the newest backend",
  upload_branding_asset:
    "change the logo; upload our company logo; set a custom favicon; replace the icon in the browser tab; use this image as the site logo; put a new logo on the web UI; swap the logo for ours; brand the page with this PNG; upload a new favicon",
  upload_to_collection:
    "add a document to the knowledge base; upload a PDF; ingest or index a file for RAG; put my notes into a collection; make this file searchable; import a manual into the library; feed a Markdown file to the collection; store a document for later questions; load these documents into the knowledge base; add a text file to a collection; let it learn from this PDF; index a whole folder of notes",
  upscale_image:
    "make a picture sharper; increase the resolution; enlarge a photo; fix a blurry or pixelated image; super resolution; make it bigger, HD or 4K; enhance image quality; blow up a small thumbnail 2x or 4x; improve a low res or grainy photo; make it crisp and clear with more detail; restore an old photo; double the size of an image; this picture is too small; unblur; higher resolution for printing",
  verify_faces:
    "are these two photos the same person; compare two faces; does the selfie match the ID or passport; face verification; do these pictures show one person; how similar are two portraits; confirm identity from a pair of images; is it the same guy in both; confirm that the person in one picture is the one in the other; face match between two images; do these two look like the same individual",
  verify_speakers:
    "are these two recordings the same person; compare two voices; do the voices match; speaker verification; is it the same caller in both clips; voice authentication; how similar are two voice samples; confirm identity from a pair of recordings; confirm that the voice in one clip is the one in the other; match this call against a reference recording; did one person record both",
};
