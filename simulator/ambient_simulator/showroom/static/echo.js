// An Echo's screen, drawn by Amazon's renderer from the skill's own directives.

// Sizes are in dp.
export const DEVICES = {
  "Echo Show 8": { width: 960, height: 600 },
  "Echo Show 5": { width: 960, height: 480 },
  "Echo Show 10": { width: 1280, height: 800 },
  "Echo Show 15": { width: 1920, height: 1080 },
  "Echo Show 15, upright": { width: 1080, height: 1920 },
  "Echo Spot": { width: 480, height: 480, isRound: true },
  "Fire TV": { width: 960, height: 540, mode: "TV" },
  "Echo Dot": { width: 240, height: 240, isRound: true, hasScreen: false },
};

const BEZEL = 24;
const DP_PER_INCH = 160;

export class Screen {
  #renderer = null;

  constructor(stage, frame, view, onEvent) {
    Object.assign(this, { stage, frame, view, onEvent });
  }

  // The device keeps its size in dp, and gets the pixel density that fits the page.
  use(device) {
    const room = [this.stage.clientWidth - BEZEL, this.stage.clientHeight - BEZEL];
    const scale = Math.min(1, room[0] / device.width, room[1] / device.height);
    const [width, height] = [device.width, device.height].map((dp) => Math.round(dp * scale));
    this.viewport = { width, height, dpi: DP_PER_INCH * scale, isRound: Boolean(device.isRound) };
    this.mode = device.mode ?? "HUB";
    this.frame.classList.toggle("round", this.viewport.isRound);
    Object.assign(this.frame.style, { width: `${width}px`, height: `${height}px` });
    this.clear();
  }

  clear() {
    this.#renderer?.destroy();
    this.#renderer = null;
    this.view.replaceChildren();
  }

  async obey(directive) {
    if (directive.commands) {
      this.#renderer?.executeCommands(JSON.stringify(directive.commands));
      return;
    }
    this.view.ariaBusy = "true";
    await window.engineReady;
    this.clear();
    const content = AplRenderer.Content.create(JSON.stringify(directive.document));
    content.addData("payload", JSON.stringify(directive.datasources));
    const renderer = AplRenderer.default.create({
      content,
      view: this.view.appendChild(document.createElement("div")),
      viewport: this.viewport,
      mode: this.mode,
      theme: "dark",
      environment: { agentName: "Ambient demo", agentVersion: "1" },
      utcTime: Date.now(),
      localTimeAdjustment: 0,
      onSendEvent: (event) => this.onEvent(event, () => this.#renderer === renderer),
    });
    this.#renderer = renderer;
    await renderer.init();
    await new Promise(requestAnimationFrame);
    this.view.ariaBusy = "false";
  }
}
