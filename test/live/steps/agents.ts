import { absent, NAME, type Result, refused, type Step, TEXT, UUID } from "../step.js";

const task = { name: NAME, model: "$mcp_model", prompt: "What is the weather in {{.city}}?" };
const finished = { state: "completed", data: { task_id: "$task", result: TEXT, traces: absent } };

/** With an API key LocalAI never starts the job, and on a cluster it loses it. */
function neverRuns({ pending, data, error }: Result): boolean {
  return (pending && data?.status === "pending") || /missing from NATS event/.test(error);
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
    tool: "list_agent_jobs",
    input: { task_id: "$task" },
    sends: "GET /api/agent/jobs?task_id=$task",
    gives: { data: [{ id: "$first_job", status: TEXT }, { id: "$second_job" }] },
  },
  {
    tool: "run_agent_job",
    // A real model is slow to count, and the test backend waits when it reads SLEEP.
    input: { request: { task_id: "$task", parameters: { city: "each of 100 cities? SLEEP=20" } } },
    sends: "POST /api/agent/jobs/execute",
    leavesRunning: true,
    gives: { job_id: UUID },
    upstreamFault: ({ error }) => neverRuns({ error }),
    keeps: { third_job: "job_id", slow_job: ({ pending, job_id }) => pending && job_id },
  },
  {
    tool: "cancel_agent_job",
    input: { id: "$slow_job" },
    sends: "POST /api/agent/jobs/$slow_job/cancel",
    gives: {},
  },
  {
    tool: "get_agent_job",
    input: { id: "$slow_job" },
    sends: "GET /api/agent/jobs/$slow_job",
    gives: { state: "cancelled" },
    // On a cluster a job that no worker has taken stays pending, cancelled or not.
    upstreamFault: ({ data }) => data?.status === "pending",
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
