package dev.orrery.sound;

import dev.orrery.sound.SoundDevice.Clip;
import dev.orrery.sound.SoundDevice.Kind;
import dev.orrery.sound.SoundDevice.Voice;
import dev.orrery.world.AssetPath;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Starts, adjusts and stops the device's loops and music to match the world. Each frame lists all
 * that should be playing, so steps, rollbacks and loads need no separate handling.
 */
final class LoopsAndMusic {
  static final long NO_OWNER = Long.MIN_VALUE;

  /** A sound that is this close to its place is left alone: a late input must not make it skip. */
  private static final double MAX_DRIFT_SECONDS = 0.25;

  /** How long after the last jump back a sound waits, so that a rewind does not stutter. */
  private static final double REWIND_SECONDS = 0.1;

  /** By id and not by component, since a restore may revive a component as a new instance. */
  private record Key(long owner, AssetPath sound, Kind kind, int number) {}

  private final Clips clips;
  private final Map<Key, Playing> playing = new HashMap<>();
  private long frame;
  private float frameSeconds;
  private boolean worldPaused;
  private boolean restored;

  LoopsAndMusic(Clips clips) {
    this.clips = clips;
  }

  void markRestored() {
    restored = true;
  }

  void beginFrame(float realDelta, boolean paused) {
    frame++;
    frameSeconds = realDelta;
    worldPaused = paused;
  }

  void keepPlaying(long owner, SoundEffect settings, Kind kind, double seconds) {
    for (int number = 0; ; number++) {
      Playing sound =
          playing.computeIfAbsent(
              new Key(owner, settings.sound(), kind, number), key -> new Playing(kind, seconds));
      if (sound.lastFrame != frame) {
        sound.lastFrame = frame;
        sound.follow(settings, seconds);
        return;
      }
    }
  }

  /** Stops what this frame has not listed. */
  void endFrame() {
    for (var sounds = playing.values().iterator(); sounds.hasNext(); ) {
      Playing sound = sounds.next();
      if (sound.lastFrame != frame) {
        sound.stop();
        sounds.remove();
      }
    }
    restored = false;
  }

  void stopAll() {
    playing.values().forEach(Playing::stop);
    playing.clear();
  }

  private final class Playing {
    private final Kind kind;
    private long lastFrame;
    private double lastSeconds;
    private double drift;
    private double wait;
    private @Nullable Clip clip;
    private @Nullable Voice voice;
    private @Nullable SoundEffect lastSettings;
    private boolean paused;

    Playing(Kind kind, double seconds) {
      this.kind = kind;
      lastSeconds = seconds;
    }

    void follow(SoundEffect settings, double seconds) {
      followTime(seconds);
      Clip current = clips.get(settings.sound());
      if (!Objects.equals(current, clip)) {
        stop(); // The file was reloaded.
        clip = current;
      }
      boolean hold = wait > 0 || (worldPaused && !kind.isMusic());
      if (voice == null) {
        voice = hold ? null : clips.start(settings, kind, seconds);
      } else {
        if (!settings.equals(lastSettings)) {
          voice.adjust(settings);
        }
        if (hold != paused) {
          voice.setPaused(hold);
          paused = hold;
        }
      }
      lastSettings = settings;
    }

    private void followTime(double seconds) {
      double moved = seconds - lastSeconds;
      lastSeconds = seconds;
      wait -= frameSeconds;
      if (restored) {
        // Sounds play on in real time, so an ordinary rollback comes out near 0.
        drift += moved < 0 || moved > MAX_DRIFT_SECONDS + 2 * frameSeconds ? moved : 0;
        if (moved < 0 && (wait > 0 || -drift > MAX_DRIFT_SECONDS)) {
          wait = REWIND_SECONDS;
        }
      }
      boolean startedAgain = moved < 0 && !restored;
      if (startedAgain || Math.abs(drift) > MAX_DRIFT_SECONDS || wait > 0) {
        stop();
      }
    }

    void stop() {
      if (voice != null) {
        voice.stop();
      }
      voice = null;
      paused = false;
      drift = 0;
    }
  }
}
