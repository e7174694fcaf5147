import { DEVICES, Screen } from "./echo.js";
import { canListen, listen, speak } from "./voices.js";

const STATE_EVERY_MS = 500;
const byId = (id) => document.getElementById(id);

async function api(name, given = {}) {
  const reply = await fetch(`api/${name}`, { method: "POST", body: JSON.stringify(given) });
  const body = await reply.json();
  if (!reply.ok) throw new Error(body.error);
  return body;
}

function voice(who, words) {
  if (byId("sound").checked) speak(who, words, Number(byId("speed").value));
}

// Alexa handles one request of a session at a time.
let queue = Promise.resolve();
function inTurn(work) {
  queue = queue.then(work).catch((error) => (byId("alexa").textContent = error.message));
  return queue;
}

async function throughAlexa(name, given) {
  const reply = await api(name, given);
  if (reply.speech) {
    byId("alexa").textContent = `Alexa: ${reply.speech}`;
    byId("frame").classList.toggle("listening", reply.isListening);
    voice("Alexa", reply.speech);
  }
  if (!reply.hasScreen) screen.clear();
  byId("open").hidden = reply.hasScreen;
  for (const directive of reply.directives) await screen.obey(directive);
}

const screen = new Screen(byId("stage"), byId("frame"), byId("screen"), (event, isCurrent) =>
  inTurn(() => isCurrent() && throughAlexa("event", event)),
);
const say = (words) => inTurn(() => throughAlexa("say", { words }));
const demo = await api("describe");

async function useDevice() {
  const device = DEVICES[byId("device").value];
  await api("device", { hasScreen: device.hasScreen ?? true });
  screen.use(device);
  byId("open").hidden = false;
  if (device.hasScreen ?? true) await throughAlexa("say", { words: `open ${demo.invocation}` });
}

function suggest() {
  byId("words").value = `Alexa, ask ${demo.invocation} to ${demo.scenarios[byId("scenario").value]}`;
}

function append(log, who, words) {
  const line = log.appendChild(document.createElement("p"));
  line.classList.toggle("ambient", who === "Ambient");
  line.appendChild(document.createElement("b")).textContent = who;
  const [text, link] = log.id === "alerts" ? words.split(`${location.origin}/call/`) : [words];
  line.append(text);
  if (link) {
    const anchor = line.appendChild(document.createElement("a"));
    Object.assign(anchor, { href: `/call/${link}`, target: "_blank", textContent: "Open the link" });
  }
  log.scrollTop = log.scrollHeight;
}

function showSteps(state) {
  for (const item of byId("steps").children) {
    const count = state.steps.filter((name) => name === item.textContent).length;
    item.classList.toggle("entered", count > 0);
    item.dataset.count = count;
    item.ariaCurrent = state.isRunning && state.steps.at(-1) === item.textContent ? "step" : null;
  }
}

async function follow() {
  const state = await api("state", { since: byId("call").children.length }).catch(() => null);
  if (state) {
    for (const { who, words } of state.lines) {
      append(byId("call"), who, words);
      voice(who, words);
    }
    for (const [channel, words] of state.alerts.slice(byId("alerts").children.length)) {
      append(byId("alerts"), channel, words);
    }
    showSteps(state);
    byId("business").hidden = !state.isImprovised;
    byId("business").classList.toggle("your-turn", state.isYourTurn);
  }
  setTimeout(follow, STATE_EVERY_MS);
}

async function judge() {
  const words = byId("fool-words").value;
  const verdict = await api("judge", { words, language: byId("fool-language").value });
  if (words !== byId("fool-words").value) return;
  byId("verdict").className = verdict.books ? "books" : "refused";
  byId("verdict").textContent = `${verdict.books ? "Books" : "Does not book"}: it ${verdict.reason}.`;
}

function onSubmit(form, input, act) {
  byId(form).onsubmit = (event) => {
    event.preventDefault();
    act(byId(input).value);
    byId(input).value = "";
  };
}

byId("device").append(...Object.keys(DEVICES).map((name) => new Option(name)));
byId("scenario").append(...Object.keys(demo.scenarios).map((title) => new Option(title)));
byId("scenario").value = demo.scenario;
for (const step of demo.steps) {
  const item = byId("steps").appendChild(document.createElement("li"));
  Object.assign(item, { textContent: step.name, title: step.about, className: step.isWait ? "wait" : "" });
}

onSubmit("say", "words", say);
onSubmit("business", "business-words", (words) => inTurn(() => api("business", { words })));
byId("business-hang-up").onclick = () => inTurn(() => api("business", { words: null }));
byId("open").onclick = () => say(`open ${demo.invocation}`);
byId("microphone").hidden = !canListen;
byId("microphone").onclick = () => listen().then(say, (error) => inTurn(() => Promise.reject(error)));
byId("device").onchange = () => inTurn(useDevice);
byId("speed").onchange = () => api("speed", { speed: byId("speed").value });
byId("scenario").onchange = () => {
  suggest();
  inTurn(() => api("scenario", { title: byId("scenario").value }));
};
byId("household").onchange = () =>
  inTurn(() => api("household", { isEmpty: byId("household").value === "Empty" }).then(useDevice));
byId("fool").oninput = judge;
byId("fool").onsubmit = (event) => event.preventDefault();
byId("theme").onclick = () => {
  const style = document.documentElement.style;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
};

suggest();
await api("speed", { speed: byId("speed").value });
await inTurn(() => api("household", { isEmpty: false }).then(useDevice));
follow();
