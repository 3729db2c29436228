import { isObject } from "../../../runtime/core/json.js";
import { absent, NAME, type Result, refused, type Step, TEXT, UUID } from "../step.js";

const task = { name: NAME, model: "$mcp_model", prompt: "What is the weather in {{.city}}?" };
const finished = { state: "completed", data: { task_id: "$task", result: TEXT, traces: absent } };

/** With an API key LocalAI would never start the job, so we refuse it. A cluster loses it. */
function neverRuns({ pending, data, error }: Result): boolean {
  return (
    (pending && data?.status === "pending") || /never starts agent jobs|missing from NATS event/.test(error)
  );
}

export const agents: Step[] = [
  {
    tool: "list_agents",
    needs: ["agents"],
    sends: "GET /api/agents",
    gives: { data: { agentCount: Number.isInteger } },
  },
  {
    tool: "chat_with_mcp_tools",
    input: { request: { model: "$mcp_model", messages: [{ role: "user", content: "Weather in Oslo?" }] } },
    sends: "POST /v1/mcp/chat/completions",
    gives: { data: { choices: [{ message: { content: TEXT } }] } },
  },
  {
    tool: "create_agent_task",
    input: { request: task },
    sends: "POST /api/agent/tasks",
    gives: { data: { id: UUID } },
    keeps: { task: "data.id" },
  },
  {
    tool: "create_agent_task",
    needs: ["task"],
    input: { request: task },
    gives: refused(/already a task named/),
  },
  {
    tool: "create_agent_task",
    input: { request: { ...task, name: `${NAME}-2`, model: "$chat" } },
    gives: refused(/has no MCP servers/),
  },
  {
    tool: "update_agent_task",
    input: { id: "$task", request: { description: "Edited" } },
    sends: "PUT /api/agent/tasks/$task",
    json: { ...task, description: "Edited", enabled: true, id: "$task", created_at: TEXT, updated_at: TEXT },
    gives: {},
  },
  {
    tool: "get_agent_task",
    input: { id: "$task" },
    sends: "GET /api/agent/tasks/$task",
    gives: { data: { ...task, description: "Edited", enabled: true } },
  },
  {
    tool: "update_agent_task",
    input: { id: "$task", request: { description: "At once" } },
    alongside: [{ id: "$task", request: { cron_parameters: { city: "Oslo" } } }],
    sends: "PUT /api/agent/tasks/$task",
    json: isObject,
    gives: {},
  },
  {
    tool: "get_agent_task",
    input: { id: "$task" },
    sends: "GET /api/agent/tasks/$task",
    gives: { data: { description: "At once", cron_parameters: { city: "Oslo" } } },
  },
  {
    tool: "list_agent_tasks",
    input: { query: NAME },
    sends: "GET /api/agent/tasks",
    gives: { data: [{ id: "$task", name: NAME, model: "$mcp_model", enabled: true }] },
  },
  {
    tool: "run_agent_task",
    input: { name: NAME, parameters: { city: "Oslo" } },
    sends: `POST /api/agent/tasks/${NAME}/execute`,
    json: { city: "Oslo" },
    gives: finished,
    upstreamFault: neverRuns,
    keeps: { first_job: "job_id" },
  },
  {
    tool: "run_agent_job",
    input: { request: { task_id: "$task", parameters: { city: "Lima" } } },
    sends: "POST /api/agent/jobs/execute",
    gives: finished,
    upstreamFault: neverRuns,
    keeps: { second_job: "job_id" },
  },
  {
    tool: "get_agent_job",
    input: { id: "$second_job" },
    sends: "GET /api/agent/jobs/$second_job",
    gives: { data: { id: "$second_job", parameters: { city: "Lima" } } },
  },
  {
    // Sent raw, so that there is a job to list, cancel and delete even where run_agent_job is refused.
    tool: "raw_request",
    input: {
      method: "POST",
      path: "/api/agent/jobs/execute",
      // A real model is slow to count, and the test backend waits when it reads SLEEP.
      body: { task_id: "$task", parameters: { city: "each of 100 cities? SLEEP=20" } },
      confirm: true,
    },
    gives: { data: { job_id: UUID } },
    keeps: { third_job: "data.job_id" },
  },
  {
    tool: "list_agent_jobs",
    input: { task_id: "$task" },
    sends: "GET /api/agent/jobs?task_id=$task",
    settles: 5,
    gives: { data: [{ id: "$third_job", status: TEXT }] },
  },
  {
    tool: "get_agent_job",
    input: { id: "$third_job" },
    sends: "GET /api/agent/jobs/$third_job",
    gives: { job_id: "$third_job" },
    keeps: {
      slow_job: ({ state, job_id }) => state === "running" && job_id,
      started_job: ({ data, job_id }) => data.status === "running" && job_id,
    },
  },
  {
    tool: "delete_agent_job",
    input: { id: "$started_job", confirm: true },
    gives: refused(/still running/),
  },
  {
    tool: "cancel_agent_job",
    input: { id: "$slow_job" },
    sends: "POST /api/agent/jobs/$slow_job/cancel",
    gives: {},
    // A cluster may have lost the job since the last step.
    upstreamFault: ({ error }) => /status is failed/.test(error),
  },
  {
    tool: "get_agent_job",
    input: { id: "$slow_job" },
    sends: "GET /api/agent/jobs/$slow_job",
    gives: { state: "cancelled" },
    // On a cluster a job that no worker has taken stays pending, cancelled or not.
    upstreamFault: ({ data }) => data?.status === "pending" || neverRuns({ error: data?.error }),
  },
  ...["$first_job", "$second_job", "$third_job"].map((id) => ({
    tool: "delete_agent_job",
    input: { id, confirm: true },
    sends: `DELETE /api/agent/jobs/${id}`,
    gives: {},
  })),
  {
    tool: "delete_agent_task",
    input: { id: "$task", confirm: true },
    sends: "DELETE /api/agent/tasks/$task",
    gives: {},
  },
  {
    tool: "get_agent_task",
    input: { id: "$task" },
    sends: "GET /api/agent/tasks/$task",
    gives: refused(/There is no task with that id/, 404),
  },
];
