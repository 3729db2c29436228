// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import type { Operation } from "../runtime/core/operation.js";
import { addRouterExamples } from "./operations/add_router_examples.js";
import { analyzeFace } from "./operations/analyze_face.js";
import { analyzeVoice } from "./operations/analyze_voice.js";
import { autocompleteModelConfig } from "./operations/autocomplete_model_config.js";
import { cancelAgentJob } from "./operations/cancel_agent_job.js";
import { cancelDownload } from "./operations/cancel_download.js";
import { cancelResponse } from "./operations/cancel_response.js";
import { chat } from "./operations/chat.js";
import { chatWithMcpTools } from "./operations/chat_with_mcp_tools.js";
import { checkBackendUpgrades } from "./operations/check_backend_upgrades.js";
import { classifyAudio } from "./operations/classify_audio.js";
import { clearBackendLogs } from "./operations/clear_backend_logs.js";
import { clearBackendTraces } from "./operations/clear_backend_traces.js";
import { clearRequestTraces } from "./operations/clear_request_traces.js";
import { clearRouterExamples } from "./operations/clear_router_examples.js";
import { completeText } from "./operations/complete_text.js";
import { createAgentTask } from "./operations/create_agent_task.js";
import { createCollection } from "./operations/create_collection.js";
import { createMessage } from "./operations/create_message.js";
import { createModelConfig } from "./operations/create_model_config.js";
import { createResponse } from "./operations/create_response.js";
import { createVoiceProfile } from "./operations/create_voice_profile.js";
import { deleteAgentJob } from "./operations/delete_agent_job.js";
import { deleteAgentTask } from "./operations/delete_agent_task.js";
import { deleteBackend } from "./operations/delete_backend.js";
import { deleteModel } from "./operations/delete_model.js";
import { deleteScheduling } from "./operations/delete_scheduling.js";
import { deleteStoredVectors } from "./operations/delete_stored_vectors.js";
import { deleteVoiceProfile } from "./operations/delete_voice_profile.js";
import { detectObjects } from "./operations/detect_objects.js";
import { detectPii } from "./operations/detect_pii.js";
import { detectSpeechSegments } from "./operations/detect_speech_segments.js";
import { detokenize } from "./operations/detokenize.js";
import { diarizeAudio } from "./operations/diarize_audio.js";
import { editText } from "./operations/edit_text.js";
import { embed } from "./operations/embed.js";
import { estimateDepth } from "./operations/estimate_depth.js";
import { estimateGalleryModel } from "./operations/estimate_gallery_model.js";
import { estimateModelVram } from "./operations/estimate_model_vram.js";
import { findSimilarVectors } from "./operations/find_similar_vectors.js";
import { forgetFace } from "./operations/forget_face.js";
import { forgetSpeaker } from "./operations/forget_speaker.js";
import { generate3dAsset } from "./operations/generate_3d_asset.js";
import { generateImage } from "./operations/generate_image.js";
import { generateSound } from "./operations/generate_sound.js";
import { generateVideo } from "./operations/generate_video.js";
import { getAgentJob } from "./operations/get_agent_job.js";
import { getAgentTask } from "./operations/get_agent_task.js";
import { getAllUsageStats } from "./operations/get_all_usage_stats.js";
import { getBackendJob } from "./operations/get_backend_job.js";
import { getBackendLogs } from "./operations/get_backend_logs.js";
import { getBackendMonitor } from "./operations/get_backend_monitor.js";
import { getBackendTrace } from "./operations/get_backend_trace.js";
import { getBranding } from "./operations/get_branding.js";
import { getBrandingAsset } from "./operations/get_branding_asset.js";
import { getFaceEmbedding } from "./operations/get_face_embedding.js";
import { getFeatures } from "./operations/get_features.js";
import { getInstructionGuide } from "./operations/get_instruction_guide.js";
import { getMetrics } from "./operations/get_metrics.js";
import { getMiddlewareStatus } from "./operations/get_middleware_status.js";
import { getModelConfig } from "./operations/get_model_config.js";
import { getModelJob } from "./operations/get_model_job.js";
import { getModelLoadStatus } from "./operations/get_model_load_status.js";
import { getP2pToken } from "./operations/get_p2p_token.js";
import { getPiiEvents } from "./operations/get_pii_events.js";
import { getRequestTrace } from "./operations/get_request_trace.js";
import { getResources } from "./operations/get_resources.js";
import { getResponse } from "./operations/get_response.js";
import { getRouterCorpusStats } from "./operations/get_router_corpus_stats.js";
import { getRouterDecisions } from "./operations/get_router_decisions.js";
import { getScheduling } from "./operations/get_scheduling.js";
import { getSpeakerEmbedding } from "./operations/get_speaker_embedding.js";
import { getStoredVectors } from "./operations/get_stored_vectors.js";
import { getSwagger } from "./operations/get_swagger.js";
import { getSystemInfo } from "./operations/get_system_info.js";
import { getTokenMetrics } from "./operations/get_token_metrics.js";
import { getTokenMetricsV1 } from "./operations/get_token_metrics_v1.js";
import { getUsageStats } from "./operations/get_usage_stats.js";
import { getVersion } from "./operations/get_version.js";
import { getVoiceProfileAudio } from "./operations/get_voice_profile_audio.js";
import { identifyFace } from "./operations/identify_face.js";
import { identifySpeaker } from "./operations/identify_speaker.js";
import { importModelUri } from "./operations/import_model_uri.js";
import { inpaintImage } from "./operations/inpaint_image.js";
import { installBackend } from "./operations/install_backend.js";
import { installModel } from "./operations/install_model.js";
import { listAgentJobs } from "./operations/list_agent_jobs.js";
import { listAgentTasks } from "./operations/list_agent_tasks.js";
import { listAgents } from "./operations/list_agents.js";
import { listAvailableBackends } from "./operations/list_available_backends.js";
import { listBackendGalleries } from "./operations/list_backend_galleries.js";
import { listBackendJobs } from "./operations/list_backend_jobs.js";
import { listBackendLogModels } from "./operations/list_backend_log_models.js";
import { listBackendTraces } from "./operations/list_backend_traces.js";
import { listBackendUpgrades } from "./operations/list_backend_upgrades.js";
import { listBackends } from "./operations/list_backends.js";
import { listClusterModels } from "./operations/list_cluster_models.js";
import { listCollectionEntries } from "./operations/list_collection_entries.js";
import { listCollections } from "./operations/list_collections.js";
import { listInstallableModels } from "./operations/list_installable_models.js";
import { listInstructionGuides } from "./operations/list_instruction_guides.js";
import { listKnownBackends } from "./operations/list_known_backends.js";
import { listModelAliases } from "./operations/list_model_aliases.js";
import { listModelCapabilities } from "./operations/list_model_capabilities.js";
import { listModelConfigFields } from "./operations/list_model_config_fields.js";
import { listModelGalleries } from "./operations/list_model_galleries.js";
import { listModelJobs } from "./operations/list_model_jobs.js";
import { listModelVariants } from "./operations/list_model_variants.js";
import { listModels } from "./operations/list_models.js";
import { listNodes } from "./operations/list_nodes.js";
import { listP2pNodes } from "./operations/list_p2p_nodes.js";
import { listRequestTraces } from "./operations/list_request_traces.js";
import { listScheduling } from "./operations/list_scheduling.js";
import { listVoiceProfiles } from "./operations/list_voice_profiles.js";
import { moderateText } from "./operations/moderate_text.js";
import { pauseDownload } from "./operations/pause_download.js";
import { preloadModel } from "./operations/preload_model.js";
import { redactPii } from "./operations/redact_pii.js";
import { registerFace } from "./operations/register_face.js";
import { registerSpeaker } from "./operations/register_speaker.js";
import { reloadModels } from "./operations/reload_models.js";
import { remesh3dAsset } from "./operations/remesh_3d_asset.js";
import { rerank } from "./operations/rerank.js";
import { resetBrandingAsset } from "./operations/reset_branding_asset.js";
import { resetNodeMaxReplicas } from "./operations/reset_node_max_replicas.js";
import { resetNodeVramBudget } from "./operations/reset_node_vram_budget.js";
import { routePrompt } from "./operations/route_prompt.js";
import { runAgentJob } from "./operations/run_agent_job.js";
import { runAgentTask } from "./operations/run_agent_task.js";
import { searchCollection } from "./operations/search_collection.js";
import { setBranding } from "./operations/set_branding.js";
import { setModelEnabledState } from "./operations/set_model_enabled_state.js";
import { setModelPinState } from "./operations/set_model_pin_state.js";
import { setNodeMaxReplicas } from "./operations/set_node_max_replicas.js";
import { setNodeVramBudget } from "./operations/set_node_vram_budget.js";
import { setScheduling } from "./operations/set_scheduling.js";
import { shutdownBackend } from "./operations/shutdown_backend.js";
import { storeVectors } from "./operations/store_vectors.js";
import { streamAudioTransform } from "./operations/stream_audio_transform.js";
import { streamBackendLogs } from "./operations/stream_backend_logs.js";
import { summarizeRequestTraces } from "./operations/summarize_request_traces.js";
import { textToSpeech } from "./operations/text_to_speech.js";
import { textToSpeechLegacy } from "./operations/text_to_speech_legacy.js";
import { textToSpeechWithVoice } from "./operations/text_to_speech_with_voice.js";
import { tokenize } from "./operations/tokenize.js";
import { transcribeAudio } from "./operations/transcribe_audio.js";
import { transformAudio } from "./operations/transform_audio.js";
import { transformAudioAlternate } from "./operations/transform_audio_alternate.js";
import { updateAgentTask } from "./operations/update_agent_task.js";
import { updateModelConfig } from "./operations/update_model_config.js";
import { upgradeBackend } from "./operations/upgrade_backend.js";
import { uploadBrandingAsset } from "./operations/upload_branding_asset.js";
import { uploadToCollection } from "./operations/upload_to_collection.js";
import { upscaleImage } from "./operations/upscale_image.js";
import { verifyFaces } from "./operations/verify_faces.js";
import { verifySpeakers } from "./operations/verify_speakers.js";

export const operations: Operation[] = [
  addRouterExamples,
  analyzeFace,
  analyzeVoice,
  autocompleteModelConfig,
  cancelAgentJob,
  cancelDownload,
  cancelResponse,
  chat,
  chatWithMcpTools,
  checkBackendUpgrades,
  classifyAudio,
  clearBackendLogs,
  clearBackendTraces,
  clearRequestTraces,
  clearRouterExamples,
  completeText,
  createAgentTask,
  createCollection,
  createMessage,
  createModelConfig,
  createResponse,
  createVoiceProfile,
  deleteAgentJob,
  deleteAgentTask,
  deleteBackend,
  deleteModel,
  deleteScheduling,
  deleteStoredVectors,
  deleteVoiceProfile,
  detectObjects,
  detectPii,
  detectSpeechSegments,
  detokenize,
  diarizeAudio,
  editText,
  embed,
  estimateDepth,
  estimateGalleryModel,
  estimateModelVram,
  findSimilarVectors,
  forgetFace,
  forgetSpeaker,
  generate3dAsset,
  generateImage,
  generateSound,
  generateVideo,
  getAgentJob,
  getAgentTask,
  getAllUsageStats,
  getBackendJob,
  getBackendLogs,
  getBackendMonitor,
  getBackendTrace,
  getBranding,
  getBrandingAsset,
  getFaceEmbedding,
  getFeatures,
  getInstructionGuide,
  getMetrics,
  getMiddlewareStatus,
  getModelConfig,
  getModelJob,
  getModelLoadStatus,
  getP2pToken,
  getPiiEvents,
  getRequestTrace,
  getResources,
  getResponse,
  getRouterCorpusStats,
  getRouterDecisions,
  getScheduling,
  getSpeakerEmbedding,
  getStoredVectors,
  getSwagger,
  getSystemInfo,
  getTokenMetrics,
  getTokenMetricsV1,
  getUsageStats,
  getVersion,
  getVoiceProfileAudio,
  identifyFace,
  identifySpeaker,
  importModelUri,
  inpaintImage,
  installBackend,
  installModel,
  listAgentJobs,
  listAgentTasks,
  listAgents,
  listAvailableBackends,
  listBackendGalleries,
  listBackendJobs,
  listBackendLogModels,
  listBackendTraces,
  listBackendUpgrades,
  listBackends,
  listClusterModels,
  listCollectionEntries,
  listCollections,
  listInstallableModels,
  listInstructionGuides,
  listKnownBackends,
  listModelAliases,
  listModelCapabilities,
  listModelConfigFields,
  listModelGalleries,
  listModelJobs,
  listModelVariants,
  listModels,
  listNodes,
  listP2pNodes,
  listRequestTraces,
  listScheduling,
  listVoiceProfiles,
  moderateText,
  pauseDownload,
  preloadModel,
  redactPii,
  registerFace,
  registerSpeaker,
  reloadModels,
  remesh3dAsset,
  rerank,
  resetBrandingAsset,
  resetNodeMaxReplicas,
  resetNodeVramBudget,
  routePrompt,
  runAgentJob,
  runAgentTask,
  searchCollection,
  setBranding,
  setModelEnabledState,
  setModelPinState,
  setNodeMaxReplicas,
  setNodeVramBudget,
  setScheduling,
  shutdownBackend,
  storeVectors,
  streamAudioTransform,
  streamBackendLogs,
  summarizeRequestTraces,
  textToSpeech,
  textToSpeechLegacy,
  textToSpeechWithVoice,
  tokenize,
  transcribeAudio,
  transformAudio,
  transformAudioAlternate,
  updateAgentTask,
  updateModelConfig,
  upgradeBackend,
  uploadBrandingAsset,
  uploadToCollection,
  upscaleImage,
  verifyFaces,
  verifySpeakers,
];
