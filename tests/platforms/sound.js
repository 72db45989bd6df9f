// A sound server whose only device is a null sink, and a recording of all that is played to it.
import { writeFileSync } from "node:fs";
import { until } from "../support/until.js";
import { stop } from "./processes.js";

const RATE = 48_000;
/** Music at its quietest is well above this. */
const AUDIBLE = 0.003;

export class SoundServer {
  /** The largest sample ever heard, where 1 is full scale. */
  peak = 0;
  /** Seconds since the last audible sample, and of sound heard in all. */
  #silentFor = 0;
  #heardFor = 0;

  /** Points the programs that start from now on at where the server will be. */
  static configure(processes) {
    processes.env.PULSE_SERVER = `unix:${processes.folder}/pulse.socket`;
    writeFileSync(`${processes.folder}/.asoundrc`, "pcm.!default pulse\nctl.!default pulse\n");
  }

  static async open(processes) {
    SoundServer.configure(processes);
    const sound = Object.assign(new SoundServer(), { processes });
    await sound.#start();
    return sound;
  }

  async #start() {
    const protocol = `module-native-protocol-unix auth-anonymous=1 socket=${this.processes.folder}/pulse.socket`;
    this.server = this.processes.start(["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=false", "-L", protocol]);
    await until(() => this.processes.attempt(["pactl", "info"]), "the sound server starts");
    this.#addSink("speakers");
  }

  /** Its samples are floats, so that one past full scale is seen and not cut. */
  #addSink(name) {
    this.sink = this.processes.run(["pactl", "load-module", "module-null-sink", `sink_name=${name}`, "format=float32le", `rate=${RATE}`]).trim();
    const format = ["--format=float32le", `--rate=${RATE}`, "--channels=2", "--latency-msec=50"];
    this.recorder?.kill();
    this.recorder = this.processes.start(["parec", "-d", `${name}.monitor`, ...format], { pipeOutput: true });
    let unread = Buffer.alloc(0);
    this.recorder.stdout.on("data", (bytes) => {
      unread = Buffer.concat([unread, bytes]);
      const whole = unread.length - (unread.length % 4);
      for (let at = 0; at < whole; at += 4) this.#hear(Math.abs(unread.readFloatLE(at)));
      unread = unread.subarray(whole);
    });
  }

  #hear(level) {
    const duration = 1 / RATE / 2;
    this.peak = Math.max(this.peak, level);
    this.#silentFor = level > AUDIBLE ? 0 : this.#silentFor + duration;
    this.#heardFor += level > AUDIBLE ? duration : 0;
  }

  async untilHeard(when) {
    const before = this.#heardFor;
    await until(() => this.#heardFor > before + 0.5, `sound is heard ${when}`);
  }

  async untilSilent(when) {
    this.#silentFor = 0;
    await until(() => this.#silentFor > 3, `sound stops ${when}`);
  }

  isInUse() {
    return this.processes.run(["pactl", "list", "short", "sink-inputs"]).trim() !== "";
  }

  /** The one device goes, and another comes. */
  replaceSink() {
    this.recorder.stdout.removeAllListeners("data");
    this.processes.run(["pactl", "unload-module", this.sink]);
    this.#addSink("headphones");
  }

  async restart() {
    this.recorder.stdout.removeAllListeners("data");
    await stop(this.server);
    await this.#start();
  }
}
