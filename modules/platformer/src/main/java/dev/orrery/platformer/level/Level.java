package dev.orrery.platformer.level;

import com.google.inject.Inject;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.platformer.score.Score;
import dev.orrery.sound.Sounds;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.World;
import dev.orrery.world.field.FileTypes;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import java.util.List;
import org.jspecify.annotations.Nullable;

@ManagedComponent
@Help("The title and music of a level. A scene needs one.")
public final class Level extends Component implements Updatable {
  /** How long the level goes on after the goal is reached. */
  public static final float OUTRO_SECONDS = 2;

  /** Sent up from a level whose outro is over. */
  record Finished() {}

  public String title = "A New Level";

  @FileTypes({"wav", "ogg", "mp3"})
  @Nullable AssetPath music;

  @Hidden private float seconds;
  @Hidden private float outroSeconds;
  @Hidden private boolean won;

  private final Sounds sounds;
  private final Score score;

  @Inject
  Level(Sounds sounds, Score score) {
    this.sounds = sounds;
    this.score = score;
  }

  /** Returns the level that is being played, or null if there is none. */
  public static @Nullable Level in(World world) {
    List<Level> levels = world.module(Entities.class).manager(Level.class).all();
    return levels.isEmpty() ? null : levels.get(0);
  }

  /** Returns the time since it began. */
  public float seconds() {
    return seconds;
  }

  /** Returns the time since its goal was reached, or 0. */
  public float outroSeconds() {
    return outroSeconds;
  }

  void win() {
    won = true;
    sounds.stopMusic();
  }

  @Override
  protected void onSimulationStarted() {
    if (music != null) {
      sounds.playMusic(music, 0.6f);
    }
  }

  @Override
  public void update(float dt) {
    seconds += dt;
    if (!won) {
      score.seconds += dt;
    } else if (outroSeconds < OUTRO_SECONDS) {
      outroSeconds += dt;
      if (outroSeconds >= OUTRO_SECONDS) {
        score.levelsFinished++;
        // A level that is played by itself, as in the editor, has no campaign above it.
        if (!owner().sendUp(new Finished())) {
          score.gameFinished = true;
        }
      }
    }
  }
}
