package dev.orrery.sound.javasound;

import dev.orrery.sound.SoundDevice.Kind;
import dev.orrery.sound.SoundDevice.Voice;
import dev.orrery.sound.SoundEffect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.sound.sampled.AudioFormat;

/**
 * Adds voices up into one stereo stream. Java Sound's own clips will not do: they have no pitch,
 * often no pan, and some sound cards open only one.
 */
final class Mixer {
  static final AudioFormat FORMAT = new AudioFormat(44_100, Short.SIZE, 2, true, false);
  static final int BLOCK_FRAMES = 512;

  private static final int MAX_EFFECTS = 32;

  private final List<MixedVoice> voices = new ArrayList<>();
  private final float[] sums = new float[2 * BLOCK_FRAMES];

  synchronized Voice start(Samples samples, SoundEffect settings, Kind kind, double seconds) {
    List<MixedVoice> effects = voices.stream().filter(voice -> voice.kind == Kind.EFFECT).toList();
    if (kind == Kind.EFFECT && effects.size() >= MAX_EFFECTS) {
      voices.remove(effects.get(0));
    }
    MixedVoice voice = new MixedVoice(samples, kind, seconds * samples.rate());
    voice.adjust(settings);
    voices.add(voice);
    return voice;
  }

  @SuppressWarnings("ReferenceEquality") // Two files with the same content are two clips.
  synchronized void stopAll(Samples samples) {
    voices.removeIf(voice -> voice.samples == samples);
  }

  /** Fills a buffer with the next {@link #BLOCK_FRAMES} frames. */
  synchronized void next(byte[] block) {
    Arrays.fill(sums, 0);
    voices.removeIf(voice -> !voice.paused && !voice.addBlock());
    for (int i = 0; i < sums.length; i++) {
      int sample = Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(sums[i])));
      block[2 * i] = (byte) sample;
      block[2 * i + 1] = (byte) (sample >> Byte.SIZE);
    }
  }

  private final class MixedVoice implements Voice {
    private final Samples samples;
    private final Kind kind;
    private final float[] gains = new float[2];
    private double position;
    private double speed;
    private boolean paused;

    MixedVoice(Samples samples, Kind kind, double position) {
      this.samples = samples;
      this.kind = kind;
      this.position = position > 0 && Double.isFinite(position) ? position : 0;
    }

    @Override
    public void adjust(SoundEffect settings) {
      synchronized (Mixer.this) {
        gains[0] = settings.volume() * Math.min(1, 1 - settings.pan());
        gains[1] = settings.volume() * Math.min(1, 1 + settings.pan());
        speed = (double) settings.pitch() * samples.rate() / FORMAT.getSampleRate();
      }
    }

    @Override
    public void setPaused(boolean paused) {
      synchronized (Mixer.this) {
        this.paused = paused;
      }
    }

    @Override
    public void stop() {
      synchronized (Mixer.this) {
        voices.remove(this);
      }
    }

    /** Returns false once the sound has ended. */
    boolean addBlock() {
      int frames = samples.frames();
      for (int i = 0; i < BLOCK_FRAMES; i++, position += speed) {
        if (position >= frames) {
          if (!kind.repeats()) {
            return false;
          }
          position %= frames;
        }
        int frame = (int) position;
        int next = frame + 1 < frames ? frame + 1 : kind.repeats() ? 0 : frame;
        float fraction = (float) (position - frame);
        for (int channel = 0; channel < 2; channel++) {
          float from = samples.at(frame, channel);
          float to = samples.at(next, channel);
          sums[2 * i + channel] += gains[channel] * (from + (to - from) * fraction);
        }
      }
      return true;
    }
  }
}
