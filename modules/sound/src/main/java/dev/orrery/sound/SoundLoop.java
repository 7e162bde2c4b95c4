package dev.orrery.sound;

import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.FileTypes;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.ShownIf;
import org.jspecify.annotations.Nullable;

/**
 * A sound that repeats while this component is active in a simulation, such as an engine or a
 * waterfall. It needs {@link SoundModule}.
 *
 * <pre>{@code
 * SoundLoop engine = car.add(SoundLoop.class);
 * engine.sound = new AssetPath("sounds/engine.wav");
 * engine.pitch = 1 + speed / 40; // in any step
 * engine.setEnabled(false);      // silence
 * }</pre>
 *
 * <p>A number outside its range is heard as the nearest one inside.
 *
 * @since 1.1.0
 */
@SavedAs("SoundLoop")
@Help("Repeats a sound or a piece of music while it is active.")
public final class SoundLoop extends Component {
  /** The file; with null nothing is heard. */
  @FileTypes({"wav", "ogg", "mp3"})
  @Help("The sound file.")
  public @Nullable AssetPath sound;

  /** Whether it is music: streamed, under the music volume, and heard during a pause. */
  @Help("Music follows the player's music volume, and goes on during a pause.")
  public boolean music;

  /** From 0, silent, to 1, as recorded. */
  @InRange(min = 0, max = 1)
  @Help("0 is silent, and 1 is as recorded.")
  public float volume = 1;

  /** From -1, left, to 1, right. */
  @InRange(min = -1, max = 1)
  @Help("-1 is left, and 1 is right.")
  public float pan;

  /** The speed, from 0.5 to 2. Music is always played at 1. */
  @InRange(min = 0.5, max = 2)
  @ShownIf(field = "music", is = "false")
  @Help("0.5 is an octave down, and 2 an octave up.")
  public float pitch = 1;

  /** How long it has played, so that a restored world goes on from the same place. */
  @Hidden double seconds;

  /** The file that {@link #seconds} counts for. */
  @Hidden @Nullable AssetPath started;

  /** Creates a loop with no sound yet. */
  public SoundLoop() {}

  @Override
  protected void onSimulationStopped() {
    seconds = 0;
    started = null;
  }

  void advance(float realDelta) {
    if (sound != null && sound.equals(started)) {
      seconds += realDelta * effectivePitch();
    } else {
      started = sound;
      seconds = 0;
    }
  }

  SoundEffect settings(AssetPath file) {
    return new SoundEffect(file, clamp(volume, 0, 1), clamp(pan, -1, 1), effectivePitch());
  }

  private float effectivePitch() {
    return music ? 1 : clamp(pitch, 0.5f, 2);
  }

  private static float clamp(float value, float min, float max) {
    return Math.max(min, Math.min(max, Float.isNaN(value) ? 0 : value));
  }
}
