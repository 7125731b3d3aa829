// A gamepad on a touch screen. A thumb slides from left to right without lifting, as a flip needs.

const DIRECTIONS = ["left", "up", "right", "down"];
const DEAD_ZONE = 0.12; // of the stick's radius
// Sideways is the wider sector, so that a thumb that strays in a run does not duck.
const SIDEWAYS = 0.4, UPRIGHT = 0.65;

export class TouchPad {
  #element = document.getElementById("touch");
  #fingers = new Map(); // the actions under each
  #held = new Set();
  #onChange;

  /** `onChange` is told an action, and whether it is now held. */
  constructor(onChange) {
    this.#onChange = onChange;
    const stick = document.getElementById("stick");
    DIRECTIONS.forEach((action, index) => stick.children[index].dataset.action = action);
    this.#element.hidden = !matchMedia("(pointer: coarse)").matches;
    addEventListener("pointerdown", event => this.#element.hidden = event.pointerType !== "touch");
    addEventListener("keydown", () => this.#element.hidden = true);

    const track = event => {
      if (event.type === "pointerdown" || this.#fingers.has(event.pointerId)) {
        // A finger's events keep the target that it first touched.
        const actions = stick.contains(event.target) ? directions(stick, event) : buttonAt(event);
        this.#fingers.set(event.pointerId, actions);
        this.#update();
      }
    };
    const lift = event => this.#fingers.delete(event.pointerId) && this.#update();
    this.#element.addEventListener("pointerdown", track);
    this.#element.addEventListener("pointermove", track);
    this.#element.addEventListener("contextmenu", event => event.preventDefault());
    addEventListener("pointerup", lift);
    addEventListener("pointercancel", lift);
  }

  /** Each is an action and the name that signs give its button. Those in `corner` are small. */
  show(buttons, corner) {
    for (const id of ["actions", "corner"]) document.getElementById(id).replaceChildren();
    for (const [action, label] of buttons) {
      const button = document.createElement("b"), isSmall = corner.includes(action);
      button.dataset.action = action;
      if (!isSmall) button.textContent = label;
      button.appendChild(document.createElement("small")).textContent = action;
      document.getElementById(isSmall ? "corner" : "actions").append(button);
    }
  }

  #update() {
    const before = this.#held;
    this.#held = new Set([...this.#fingers.values()].flat());
    for (const action of before) if (!this.#held.has(action)) this.#onChange(action, false);
    for (const action of this.#held) if (!before.has(action)) this.#onChange(action, true);
    for (const each of this.#element.querySelectorAll("[data-action]")) {
      each.classList.toggle("held", this.#held.has(each.dataset.action));
    }
  }
}

function directions(stick, { clientX, clientY }) {
  const box = stick.getBoundingClientRect(), radius = box.width / 2;
  const x = clientX - box.x - radius, y = clientY - box.y - radius, reach = Math.hypot(x, y);
  const shares = [-x / SIDEWAYS, -y / UPRIGHT, x / SIDEWAYS, y / UPRIGHT];
  return reach < DEAD_ZONE * radius ? [] : DIRECTIONS.filter((_, index) => shares[index] > reach);
}

function buttonAt({ clientX, clientY }) {
  const button = document.elementFromPoint(clientX, clientY)?.closest("b");
  return button ? [button.dataset.action] : [];
}
