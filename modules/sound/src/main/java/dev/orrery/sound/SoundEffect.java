package dev.orrery.sound;

import dev.orrery.world.AssetPath;
import java.util.Objects;

/**
 * A sound file and how to play it. It is immutable, so it suits a constant or a component's field.
 *
 * <pre>{@code
 * static final SoundEffect COIN = SoundEffect.of(new AssetPath("sounds/coin.wav")).withVolume(0.8f);
 * sounds.play(COIN.withPan(-0.5f));
 * }</pre>
 *
 * <p>It is also the event that {@link Sounds#play} sends, which a test can read.
 *
 * @param sound the file
 * @param volume from 0, silent, to 1, as recorded
 * @param pan from -1, left, to 1, right
 * @param pitch the speed, from 0.5, an octave down, to 2, an octave up
 * @since 1.1.0
 */
public record SoundEffect(AssetPath sound, float volume, float pan, float pitch) {
  /**
   * Checks the numbers.
   *
   * @throws IllegalArgumentException if one is outside its range
   */
  public SoundEffect {
    Objects.requireNonNull(sound, "A SoundEffect needs the path of a sound file.");
    check("volume", volume, 0, 1);
    check("pan", pan, -1, 1);
    check("pitch", pitch, 0.5f, 2);
  }

  /** Returns a file played as recorded. */
  public static SoundEffect of(AssetPath sound) {
    return new SoundEffect(sound, 1, 0, 1);
  }

  /**
   * Returns a copy with a volume from 0 to 1.
   *
   * @throws IllegalArgumentException if it is outside that range
   */
  public SoundEffect withVolume(float volume) {
    return new SoundEffect(sound, volume, pan, pitch);
  }

  /**
   * Returns a copy with a pan from -1, left, to 1, right.
   *
   * @throws IllegalArgumentException if it is outside that range
   */
  public SoundEffect withPan(float pan) {
    return new SoundEffect(sound, volume, pan, pitch);
  }

  /**
   * Returns a copy with a pitch from 0.5 to 2.
   *
   * @throws IllegalArgumentException if it is outside that range
   */
  public SoundEffect withPitch(float pitch) {
    return new SoundEffect(sound, volume, pan, pitch);
  }

  static float check(String what, float value, float min, float max) {
    if (!(value >= min && value <= max)) {
      throw new IllegalArgumentException(
          "A sound's %s cannot be %s. Give a number from %s to %s."
              .formatted(what, value, min, max));
    }
    return value;
  }
}
