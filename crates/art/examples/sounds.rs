//! Synthesises the table's sounds into `assets/sounds`: `cargo run -p baize-art --example sounds`.

use baize_art::Scatter;
use std::{f32::consts::TAU, fs, io, path::Path};

const RATE: u32 = 32_000;

// A pentatonic scale on D, so that sounds that overlap agree.
const A3: f32 = 220.0;
const D4: f32 = 293.66;
const F_SHARP4: f32 = 369.99;
const A4: f32 = 440.0;
const D5: f32 = 587.33;
const E5: f32 = 659.26;
const F_SHARP5: f32 = 739.99;
const A5: f32 = 880.0;

struct Sound(Vec<f32>);

impl Sound {
    fn lasting(seconds: f32) -> Self {
        Self(vec![0.0; (seconds * RATE as f32) as usize])
    }

    /// Mixes in a wave, given as a function of the seconds since `start`.
    fn add(mut self, start: f32, mut wave: impl FnMut(f32) -> f32) -> Self {
        let first = (start * RATE as f32) as usize;
        for (index, sample) in self.0[first..].iter_mut().enumerate() {
            *sample += wave(index as f32 / RATE as f32);
        }
        self
    }

    /// Strikes something whose modes each have a pitch, a strength and a time to die away.
    fn strike(self, start: f32, attack: f32, modes: &[(f32, f32, f32)]) -> Self {
        self.add(start, |t| {
            let ringing = modes.iter().map(|(pitch, strength, decay)| {
                strength * (TAU * pitch * t).sin() * envelope(t, attack, *decay)
            });
            ringing.sum()
        })
    }

    /// Noise between two pitches: the scuff of one surface on another.
    fn scuff(self, start: f32, band: [f32; 2], strength: f32, attack: f32, decay: f32) -> Self {
        let mut noise = Scatter::named("scuff");
        let [low, high] = band.map(|pitch| 1.0 - (-TAU * pitch / RATE as f32).exp());
        let (mut once, mut twice, mut rumble) = (0.0, 0.0, 0.0);
        self.add(start, |t| {
            once += high * (noise.between(-1.0, 1.0) - once);
            twice += high * (once - twice);
            rumble += low * (twice - rumble);
            strength * (twice - rumble) * envelope(t, attack, decay)
        })
    }

    /// A harp string plucked near its middle: the overtones are weak and die first.
    fn pluck(self, start: f32, pitch: f32, strength: f32, decay: f32) -> Self {
        let modes = [
            (1.0, 1.0),
            (2.0, 0.3),
            (3.0, 0.16),
            (4.0, 0.05),
            (5.0, 0.03),
        ]
        .map(|(overtone, share)| (pitch * overtone, strength * share, decay / overtone));
        self.strike(start, 0.003, &modes)
    }

    /// A mono 16-bit WAV file that is at most `peak` loud and ends in silence.
    fn wav(&self, peak: f32) -> Vec<u8> {
        let loudest = self.0.iter().fold(0.0, |most: f32, v| most.max(v.abs()));
        let bytes = 2 * self.0.len() as u32;
        let (pcm, channels, frame_bytes, bits) = (1u16, 1u16, 2u16, 16u16);
        let mut file = [
            b"RIFF".as_slice(),
            &(36 + bytes).to_le_bytes(),
            b"WAVEfmt ",
            &16u32.to_le_bytes(),
            &pcm.to_le_bytes(),
            &channels.to_le_bytes(),
            &RATE.to_le_bytes(),
            &(2 * RATE).to_le_bytes(),
            &frame_bytes.to_le_bytes(),
            &bits.to_le_bytes(),
            b"data",
            &bytes.to_le_bytes(),
        ]
        .concat();
        for (index, sample) in self.0.iter().enumerate() {
            let left = 1.0 - index as f32 / (self.0.len() - 1) as f32;
            let fade = (left / 0.3).min(1.0).powi(2);
            file.extend(((sample / loudest * peak * fade * 32767.0) as i16).to_le_bytes());
        }
        file
    }
}

fn envelope(t: f32, attack: f32, decay: f32) -> f32 {
    (1.0 - (-t / attack).exp()) * (-t / decay).exp()
}

fn main() -> io::Result<()> {
    let lift = Sound::lasting(0.16)
        .scuff(0.0, [600.0, 2600.0], 1.0, 0.03, 0.03)
        .strike(0.0, 0.004, &[(420.0, 0.05, 0.015)]);
    let cardboard = Sound::lasting(0.18)
        .strike(
            0.0,
            0.001,
            &[
                (165.0, 0.8, 0.022),
                (310.0, 0.7, 0.015),
                (560.0, 0.4, 0.009),
            ],
        )
        .scuff(0.0, [400.0, 2400.0], 2.2, 0.001, 0.012)
        .scuff(0.028, [500.0, 1800.0], 0.7, 0.003, 0.018);
    let wood = Sound::lasting(0.16)
        .strike(
            0.0,
            0.0004,
            &[
                (240.0, 0.5, 0.016),
                (830.0, 1.0, 0.013),
                (1470.0, 0.6, 0.008),
                (2650.0, 0.25, 0.004),
            ],
        )
        .scuff(0.0, [1200.0, 5000.0], 0.8, 0.0003, 0.003)
        .strike(0.042, 0.0005, &[(870.0, 0.2, 0.009), (1530.0, 0.1, 0.006)]);
    let metal = Sound::lasting(0.7)
        .strike(0.0, 0.0008, &[(210.0, 0.8, 0.018), (520.0, 0.4, 0.012)])
        .strike(
            0.0,
            0.001,
            &[
                (1175.0, 0.5, 0.17),
                (1180.0, 0.25, 0.2),
                (2790.0, 0.2, 0.08),
                (4410.0, 0.07, 0.04),
            ],
        )
        .scuff(0.0, [1500.0, 6000.0], 0.4, 0.0003, 0.003);
    let score = Sound::lasting(1.0)
        .pluck(0.0, D5, 0.8, 0.2)
        .pluck(0.075, F_SHARP5, 0.85, 0.22)
        .pluck(0.15, A5, 1.0, 0.26);
    let refuse = Sound::lasting(0.36)
        .pluck(0.0, D4, 0.9, 0.045)
        .pluck(0.1, A3, 1.0, 0.07);
    let turn = Sound::lasting(0.85)
        .pluck(0.0, A4, 0.8, 0.18)
        .pluck(0.12, D5, 1.0, 0.24);
    let finish = [D4, F_SHARP4, A4, D5, E5, F_SHARP5]
        .into_iter()
        .enumerate()
        .fold(Sound::lasting(2.4), |sound, (note, pitch)| {
            sound.pluck(0.095 * note as f32, pitch, 0.7, 0.4)
        })
        .pluck(0.68, D4, 0.7, 0.65)
        .pluck(0.70, D5, 0.6, 0.6)
        .pluck(0.72, A5, 0.8, 0.55);

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/sounds");
    fs::create_dir_all(&folder)?;
    for (name, sound, peak) in [
        ("lift", lift, 0.2),
        ("cardboard", cardboard, 0.6),
        ("wood", wood, 0.55),
        ("metal", metal, 0.45),
        ("score", score, 0.4),
        ("refuse", refuse, 0.35),
        ("turn", turn, 0.3),
        ("finish", finish, 0.5),
    ] {
        fs::write(folder.join(format!("{name}.wav")), sound.wav(peak))?;
    }
    Ok(())
}
