"""Synthesizes assets/sounds. Run it with `make sounds`."""

import struct
import wave
from math import exp, pi, sin
from pathlib import Path
from random import Random

RATE = 22_050
# Twelve bits pack smaller for the web, and their noise is 74 dB below full scale.
STEP = 16
FOLDER = Path(__file__).parent.parent / "assets" / "sounds"
# Semitones from A4, down the pentatonic scale of C, for disks 1 to 10.
PITCHES = (15, 12, 10, 7, 5, 3, 0, -2, -5, -7)
# The overtones of a struck wooden bar: frequency ratio, strength and how much sooner each dies.
BAR = ((1.0, 1.0, 1.0), (2.76, 0.32, 2.4), (5.4, 0.12, 4.5))
BELL = ((1.0, 1.0, 1.0), (2.0, 0.3, 1.6), (4.0, 0.1, 3.0))
Overtones = tuple[tuple[float, float, float], ...]


def hertz(semitones: float) -> float:
    return float(440 * 2 ** (semitones / 12))


def strike(pitch: float, seconds: float, overtones: Overtones, knock: float) -> list[float]:
    """A ringing body, and a few milliseconds of dull noise for the blow itself."""
    random = Random(1)
    noise = 0.0
    samples = []
    for index in range(int(RATE * seconds)):
        time = index / RATE
        noise += (random.uniform(-1, 1) - noise) * 0.4
        ring = sum(
            strength * sin(2 * pi * pitch * ratio * time) * exp(-6 * haste * time / seconds)
            for ratio, strength, haste in overtones
        )
        edges = min(1, time / 0.0008, (seconds - time) / 0.01)
        samples.append((ring + knock * noise * exp(-time / 0.004)) * edges)
    return samples


def together(*parts: tuple[float, list[float]]) -> list[float]:
    """Sounds that each begin at their own second."""
    mixed = [0.0] * max(int(start * RATE) + len(samples) for start, samples in parts)
    for start, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            mixed[index] += sample
    return mixed


def write(name: str, samples: list[float], loudness: float) -> None:
    gain = 32_767 * loudness / max(map(abs, samples))
    values = [round(sample * gain / STEP) * STEP for sample in samples]
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *values))


def main() -> None:
    for disk, pitch in enumerate(PITCHES, 1):
        write(f"land-{disk}", strike(hertz(pitch), 0.11 + disk * 0.008, BAR, 1.6), 0.5)
    write("lift", strike(hertz(22), 0.03, BAR, 2.5), 0.1)
    thuds = [(0.085 * n, strike(pitch, 0.1, BAR, 1.0)) for n, pitch in enumerate((165, 139))]
    write("refusal", together(*thuds), 0.55)
    notes = [(0.09 * n, strike(hertz(p), 0.65, BELL, 0.3)) for n, p in enumerate((3, 7, 10, 15))]
    write("win", together(*notes), 0.5)


if __name__ == "__main__":
    main()
