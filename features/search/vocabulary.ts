/** Words that say nothing about which tool is meant. */
export const FILLERS = new Set(
  `a about also am an and any as at be been but by can could d do does for from had has have he her
  here him his i if in into it its just let like ll localai m me might my of on onto or our please re
  s she should so some t than that the their them then there these they this those to us ve very via
  want was we were will with would you your`.split(/\s+/),
);

/** Words that the stemmer would take for another, as "installed" (what is there) for "install" (add more). */
export const UNSTEMMED = new Set(
  `animal classifier downloadable downloaded galleries general importable installable installed loaded
  recording recordings running saved setting settings stored`.split(/\s+/),
);

/** Words that complete a verb, even from a distance. */
export const PARTICLES = new Set(["off", "out", "up", "down", "away", "back"]);

/** Openings that ask for an action, although some read as questions. */
export const POLITE_OPENING =
  /^\W*(how (do|can|would|should) (i|we|you)|how to|(can|could) (i|you)|help me|let me|please|i (want|need) to)\b/i;

/** Openings that ask to be told something. */
export const QUESTION_OPENING =
  /^\W*(what|which|who|whose|when|where|why|how|is|are|was|were|did|does|do i|has|have i|any|my|show|list|view|see|tell|read|inspect|display|look|check)\b/i;

/**
 * Words and phrases that mean about the same when someone asks for a tool. Any form of a word will do, since
 * they are stemmed, and a word may stand in several classes.
 */
export const CONCEPTS = {
  // Actions
  remove: `delete, remove, erase, wipe, clear, purge, drop, discard, forget, uninstall, unregister,
    deregister, unenrol, unenroll, trash, scrap, flush, destroy, ditch, nuke, bin, empty, get rid, throw away,
    throw out, toss, clean out, take out, take off, no longer, don't need, don't want, any more, anymore,
    start over, start fresh, blank slate, clean slate, truncate, prune, rm, tidy, clean up, dump, expunge,
    eliminate, dispose, retire, obliterate, scratch, axe`,
  cancel: `cancel, stop, abort, kill, halt, interrupt, terminate, call off, abandon, quit, give up, shut down,
    shutdown, never mind, pull the plug, scrap, cease, discontinue, bail`,
  pause: "pause, suspend, hold, freeze, temporarily, resume",
  reset: `reset, restore, revert, undo, default, original, stock, factory, go back, put back, lift, uncap,
    unlimited, override, roll back, rollback, revoke`,
  create: `create, make, generate, new, build, produce, compose, define, set up, setup, add, craft, design,
    whip up, come up with, synthesize, render`,
  change: `change, update, edit, modify, set, adjust, tweak, alter, patch, switch, replace, swap, increase,
    raise, lower, reduce, decrease, bump, customize, customise, amend, reconfigure, revise, tune, rename,
    overwrite`,
  show: `show, get, view, see, read, display, fetch, retrieve, look, inspect, open, print, check, tell,
    pull up, look up, lookup, give, dump, reveal, peek, review, examine`,
  list: "list, all, every, which, enumerate, overview, inventory, browse, exist, available, roster, lineup",
  single: "one, single, specific, particular, detail, id, uuid, individual, certain",
  search: "search, find, look for, look up, lookup, query, browse, discover, locate, seek",
  install: "install, installation, download, pull, grab, import",
  present: "installed, downloaded, already, present",
  loaded: "loaded, running, resident, active, in memory",
  upload: "upload, add, put, insert, ingest, store, save, feed, attach, upsert, index, push, drop in",
  enrol: `register, enrol, enroll, enrolment, enrollment, remember, teach, learn, memorize, train, onboard,
    add, sign up, introduce`,
  run: "run, execute, trigger, launch, start, kick off, fire, invoke, rerun",
  load: "load, preload, warm, warm up, spin up, boot, cold start, prewarm",
  unload: `unload, evict, eviction, free up, release, kick out, shut down, shutdown, swapped out, eject,
    boot out`,
  toggle: `enable, disable, activate, deactivate, reactivate, turn on, turn off, switch on, switch off,
    turned on, back on, toggle`,
  upgrade: `upgrade, update, newer, newest, latest, outdated, up to date, out of date, stale, obsolete,
    behind`,
  refresh: "refresh, reload, rescan, recheck, reread, again, force, resync",
  identify: "identify, recognize, recognise, recognition, identification, who, whose, identity",
  detect: "detect, detection, find, spot, scan, locate, flag, contain, look for",
  compare: `compare, comparison, same, match, verify, verification, two, both, pair, alike, identical, versus,
    vs`,
  estimate: `estimate, guess, predict, calculate, fit, require, requirement, enough, would take, forecast,
    how big`,
  redact: `redact, mask, anonymize, anonymise, scrub, censor, sanitize, sanitise, black out, blank out, hide,
    strip, obfuscate, pseudonymize, obscure, bleep, conceal`,
  limit: `limit, cap, max, maximum, budget, quota, restrict, restriction, ceiling, at most, no more than,
    allowance`,
  convert: "convert, turn, transform, encode",
  ask: "ask, chat, question, conversation, converse, discuss",
  rank: "rank, rerank, sort, order, reorder, relevance, relevant, prioritize, score",

  // Media
  image: `image, picture, photo, photograph, pic, img, snapshot, screenshot, selfie, portrait, headshot,
    drawing, illustration, artwork, shot, jpg, jpeg, png, webp, thumbnail, wallpaper, poster, scan, sketch,
    painting, graphic`,
  video: "video, movie, film, animation, animate, footage, mp4, gif, mov, webm, reel",
  audio: `audio, recording, recordings, clip, sound, wav, mp3, flac, ogg, m4a, voicemail, memo, podcast, interview,
    meeting, track, microphone, mic, lecture, phone call, hear, voice note, voice message, opus, aac,
    soundbite`,
  voice: "voice, speaker, caller, vocal, voiceprint, talk, speak",
  speech: `speech, speak, spoken, spoke, say, said, talk, aloud, out loud, tts, narrate, narration,
    voiceover`,
  music: `music, song, melody, tune, beat, jingle, soundtrack, instrumental, jazz, piano, guitar, lofi,
    orchestral`,
  noise: "noise, noisy, denoise, hiss, hum, echo, reverb, static, buzz, crackle, muffled, wind",
  silence: "silence, silent, quiet, gap, dead air, vad",
  face: "face, facial, selfie, portrait, headshot, faceprint, mugshot",
  person: `person, people, someone, somebody, anyone, man, woman, guy, lady, employee, colleague, coworker,
    friend, visitor, customer, staff, alice, bob, kid, child, girl, boy, guest, client, individual, grandma,
    mom, dad, boss, anna, john, maria, tom, sarah`,
  trait: `age, old, young, gender, male, female, emotion, mood, feel, happy, sad, angry, upset, annoyed,
    nervous, stressed, frustrated, smile, expression, man or a woman, sentiment, tired, excited, calm,
    cheerful, worried, scared, frown`,
  mesh: "3d, mesh, glb, gltf, stl, obj, geometry, polygon, three dimensional, fbx, sculpt, blender",
  sharp: `sharp, sharpen, sharper, upscale, enlarge, resolution, res, blurry, blur, pixelated, fuzzy, grainy,
    crisp, crisper, hd, 4k, 2x, 4x, upsample, blow up`,
  clone: "clone, profile, mimic, imitate, custom voice, saved voice",
  text: `text, sentence, paragraph, string, passage, word, phrase, essay, article, draft, comment, message,
    snippet, wording, letter, email, post, review, story, transcript`,
  document: "document, doc, file, pdf, markdown, md, txt, note, paper, handbook, manual",
  folder: "folder, directory, dir",
  vector: `vector, embedding, embed, vectorize, vectorise, numeric, numerical, float, fingerprint,
    descriptor`,
  similar: "similar, similarity, nearest, closest, neighbour, neighbor, knn",
  personal: `pii, personal, private, privacy, sensitive, confidential, gdpr, credential, password, ssn,
    credit card, phone number, email address, social security`,
  harmful: `harmful, toxic, offensive, abusive, abuse, hate, hateful, unsafe, nsfw, inappropriate, violent,
    insult, rude, profanity, racist, moderate, moderation, harassment, explicit, threat, threaten, obscene,
    vulgar, bully, slur, sexist, swear`,

  // Administration
  model: `model, llm, llama, qwen, mistral, gemma, phi, deepseek, gpt, flux, weights, gguf, checkpoint,
    stable diffusion, sdxl, mixtral, hermes, granite, kokoro`,
  backend: `backend, back end, engine, runtime, runner, llama cpp, llamacpp, vllm, diffusers, piper, mlx,
    whisper cpp`,
  gallery: "gallery, catalog, catalogue, marketplace, installable, downloadable, zoo, hub, on offer",
  source: "source, repository, repo, registry, galleries, come from",
  link: "url, uri, link, http, https, huggingface, hf, oci, web address",
  variant: `variant, quant, quantization, quantisation, quantized, q4, q5, q8, flavor, flavour, precision,
    bit`,
  config: `config, configuration, configure, setting, settings, option, parameter, param, yaml, field, property,
    temperature, context size, threads, knob, preference`,
  alias: `alias, nickname, redirect, second name, another name, other name, alternative name, short name,
    point to, point at`,
  memory: `memory, ram, vram, gpu, graphics card, video memory, gb, gigabyte, graphics memory, gpu memory,
    gib, oom`,
  disk: "disk, storage, drive, space, ssd",
  node: "node, worker, machine, host, box, computer, rig",
  cluster: "cluster, distributed, fleet, node, worker",
  peer: "p2p, peer, swarm, federated, federation",
  replica: "replica, copy, instance, duplicate, replicate, scale, autoscale",
  rule: "rule, policy, placement, scheduling, constraint, affinity",
  agent: "agent, automation, automate, bot, task",
  recurring: `cron, schedule, recurring, daily, nightly, weekly, hourly, monthly, periodic, regularly,
    every day, every morning, every night, every hour, every week, each day, each morning, monday, friday,
    timer, routine, tuesday, wednesday, thursday, saturday, sunday, weekday, midnight, every minute, repeat`,
  job: "job, run, execution, operation, op",
  progress: `progress, status, finish, done, complete, ready, how far, percent, yet, still, wait, state,
    succeed`,
  history: `history, recent, recently, past, last, latest, earlier, previous, lately, yesterday, record,
    audit, so far`,
  live: "live, real time, realtime, stream, tail, follow, watch, websocket, on the fly, continuous",
  background: "background, async, asynchronous",
  response: "response, reply, answer, resp",
  log: "log, stderr, stdout, console, printed, output",
  trace: "trace, captured",
  request: "request, call, api, http, traffic, endpoint, route, rest",
  failure: "fail, failure, error, crash, broken, broke, wrong, problem, died, bug, exception, timeout",
  statistics: `statistics, stats, metrics, count, total, how many, number, summary, counter, tally, breakdown,
    rollup, aggregate, figures`,
  latency: "latency, slow, fast, speed, duration, timing, how long, performance, throughput",
  usage: "usage, used, consumption, consume, spent, spend, burn, cost, bill",
  user: "user, everyone, everybody, account, team, member, tenant",
  router: "router, routing, route, routed, classifier, dispatch",
  example: "example, sample, corpus, exemplar, training, labelled, labeled",
  collection: "collection, knowledge base, knowledgebase, kb, rag, library",
  logo: "logo, favicon, icon, emblem, badge",
  branding: `branding, brand, rebrand, tagline, slogan, title, white label, ui, site, web page, dashboard,
    webui, motto, subtitle, homepage`,
  guide: "guide, documentation, docs, manual, tutorial, instructions, help, howto, walkthrough, readme",
  specification: "swagger, openapi, spec, specification, schema",
  healthy: "health, healthy, alive, reachable, online, offline, ping, responding, down",
  capability: "capability, capable, ability, able, support, handle, modality, feature",
};

type Concept = keyof typeof CONCEPTS;

/** Actions that put an end to something. */
export const ENDINGS: Concept[] = ["remove", "cancel", "reset"];

/** Actions that, at the start of a goal, ask for something to be done and not looked up. */
export const ORDERS: Concept[] = [...ENDINGS, "create", "change", "install", "upload", "enrol", "pause"];
