// The clock of a round. It keeps the screen awake while it runs, and sounds at the end.

/** In milliseconds: when it ends if it runs, and else what is left. With neither it has not begun. */
export type Time = { ends: number } | { left: number } | undefined;

export class Clock {
  readonly element = element("b", { class: "clock", role: "timer" });
  time: Time;
  /** In milliseconds. */
  length = 0;
  private sound: AudioContext | undefined;
  private awake: Promise<WakeLockSentinel | undefined> | undefined;

  constructor(private readonly onChange: () => void) {
    setInterval(() => this.tick(), 200);
    // A browser gives the lock up when the page is hidden.
    document.addEventListener("visibilitychange", () => ((this.awake = undefined), this.tick()));
    // It lets a page make a sound only after a tap, which on another player's phone may be any tap.
    addEventListener(
      "click",
      () => this.element.isConnected && void (this.sound ??= new AudioContext()).resume(),
      true,
    );
  }

  get left(): number {
    return !this.time ? this.length : "left" in this.time ? this.time.left : Math.max(0, this.time.ends - Date.now());
  }

  get isRunning(): boolean {
    return this.time !== undefined && "ends" in this.time;
  }

  get isOver(): boolean {
    return this.time !== undefined && "left" in this.time && this.time.left === 0;
  }

  /** As an address has it. */
  get fields(): Record<string, string> {
    return Object.fromEntries(Object.entries(this.time ?? {}).map(([name, value]) => [name, String(value)]));
  }

  read(fields: URLSearchParams): void {
    const [ends = NaN, left = NaN] = ["ends", "left"].map((name) => parseInt(fields.get(name) ?? ""));
    this.time = ends > Date.now() ? { ends } : ends > 0 ? { left: 0 } : left >= 0 ? { left } : undefined;
  }

  startOrPause(): void {
    this.set(this.isRunning ? { left: this.left } : { ends: Date.now() + this.left });
  }

  set(time: Time): void {
    this.time = time;
    this.onChange();
    this.tick();
  }

  tick(): void {
    const [seconds, isOn] = [Math.ceil(this.left / 1000), this.isRunning && this.element.isConnected];
    this.element.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    this.element.classList.toggle("late", seconds <= 10);
    if (isOn && seconds === 0) {
      this.ring();
      this.set({ left: 0 });
    } else if (isOn) {
      this.awake ??= navigator.wakeLock?.request().catch(() => undefined);
    } else {
      void this.awake?.then((lock) => lock?.release());
      this.awake = undefined;
    }
  }

  private ring(): void {
    const sound = (this.sound ??= new AudioContext());
    for (const delay of [0, 0.35, 0.7]) {
      const tone = new OscillatorNode(sound, { type: "triangle", frequency: 880 });
      tone.connect(sound.destination);
      tone.start(sound.currentTime + delay);
      tone.stop(sound.currentTime + delay + 0.25);
    }
    navigator.vibrate?.([250, 100, 250]);
  }
}
