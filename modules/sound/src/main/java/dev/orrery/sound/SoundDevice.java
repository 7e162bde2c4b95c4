package dev.orrery.sound;

import dev.orrery.world.AssetPath;
import java.io.IOException;

/**
 * A back end that makes a world's sound heard. A libGDX screen and the editor each set their own
 * with {@link Sounds#setDevice}; implement it to use another sound library, or to listen in a test.
 *
 * <p>It is called on the world's thread only. With no sound card it should stay silent, not fail.
 *
 * @since 1.1.0
 */
public interface SoundDevice extends AutoCloseable {
  /**
   * Prepares a sound file for playing.
   *
   * @throws IOException if it cannot be played. The message becomes a problem of the asset
   */
  Clip load(AssetPath path, byte[] content) throws IOException;

  /** Frees the device. Its clips have been closed. */
  @Override
  void close();

  /**
   * What a sound is played as.
   *
   * @since 1.1.0
   */
  enum Kind {
    /** A short sound, once. */
    EFFECT,
    /** A short sound, again and again. */
    LOOP,
    /** A long sound, again and again. It is worth streaming. */
    MUSIC,
    /** A long sound, once. */
    MUSIC_ONCE;

    /** Returns whether the sound starts again at its end. */
    public boolean repeats() {
      return this == LOOP || this == MUSIC;
    }

    /** Returns whether this is one of the two kinds of music. */
    public boolean isMusic() {
      return this == MUSIC || this == MUSIC_ONCE;
    }
  }

  /**
   * A loaded sound file, which may be playing any number of times.
   *
   * @since 1.1.0
   */
  interface Clip extends AutoCloseable {
    /**
     * Starts playing, as if that had begun some seconds ago.
     *
     * @throws IOException if the file turns out to be unplayable
     */
    Voice start(SoundEffect settings, Kind kind, double seconds) throws IOException;

    /** Stops all its voices and frees it. */
    @Override
    void close();
  }

  /**
   * One playing of a clip. After its end, its methods do nothing.
   *
   * @since 1.1.0
   */
  interface Voice {
    /** Changes the volume, pan and pitch. */
    void adjust(SoundEffect settings);

    /** Pauses or resumes the voice. */
    void setPaused(boolean paused);

    /** Ends the voice. */
    void stop();
  }
}
