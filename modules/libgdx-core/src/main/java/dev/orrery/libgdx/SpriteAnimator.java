package dev.orrery.libgdx;

import dev.orrery.world.Component;
import dev.orrery.world.Requires;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.Validates;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the frame that its object's {@link Sprite} shows. It needs {@link GdxModule}.
 *
 * <pre>{@code
 * SpriteAnimator animator = hero.add(SpriteAnimator.class);
 * animator.clips.add(SpriteClip.of("idle", 4));
 * animator.clips.add(SpriteClip.of("run", 12).withEvent(2, "step"));
 * animator.play(moving ? "run" : "idle"); // in every step, if you like
 * }</pre>
 *
 * <p>It advances in steps, so it is saved and rolled back, and its events are deterministic. It
 * leaves the sprite's own {@code regionName} and {@code frame} alone; those show while no clip
 * plays.
 *
 * @since 1.1.0
 */
// A game from before this class may have one of the same simple name.
@SavedAs("orrery.SpriteAnimator")
@Requires(Sprite.class)
@Help("Plays clips of frames on the object's sprite.")
public final class SpriteAnimator extends Component {
  private static final int MAX_FRAMES_PER_STEP = 1000;

  /** Keeps a frame from lasting one step too long because its steps add up to 0.99999. */
  private static final float ROUNDING = 1e-4f;

  /** The clips that it can play. */
  @Help("The clips that it can play.")
  public List<SpriteClip> clips = new ArrayList<>();

  /** The name of the clip that plays, or empty for none. */
  @Help("The name of the clip that plays. Leave it empty for none.")
  public String clip = "";

  /** Multiplies the speed of every clip; 0 holds the frame. */
  @Help("Multiplies the speed of every clip. 0 holds the frame.")
  @InRange(min = 0)
  public float speed = 1;

  /** The clip whose progress the fields below hold; empty until its first step. */
  @Hidden private String started = "";

  @Hidden private int frame;
  @Hidden private float frameProgress;
  @Hidden private boolean backwards;
  @Hidden private boolean finished;

  /** Creates an animator with no clips. */
  public SpriteAnimator() {}

  /**
   * Plays a clip from its start, unless it is the one that plays.
   *
   * @throws IllegalArgumentException if there is no such clip
   */
  public void play(String name) {
    if (!clip.equals(name)) {
      restart(name);
    }
  }

  /**
   * Plays a clip from its start.
   *
   * @throws IllegalArgumentException if there is no such clip
   */
  public void restart(String name) {
    require(name);
    clip = name;
    started = "";
  }

  /** Returns the frame that shows, counted from the clip's first. */
  public int frame() {
    return hasStarted() ? frame : 0;
  }

  /** Returns whether the clip plays once and has ended. */
  public boolean isFinished() {
    return hasStarted() && finished;
  }

  @Nullable SpriteClip currentClip() {
    return clip.isEmpty() ? null : find(clip);
  }

  void advance(float seconds, SpriteImages images) {
    if (clip.isEmpty()) {
      started = "";
      return;
    }
    SpriteClip playing = require(clip);
    if (!hasStarted()) {
      started = clip;
      frame = 0;
      frameProgress = 0;
      backwards = false;
      finished = false;
      sendEvents(playing);
      return;
    }
    float frames = seconds * speed * playing.framesPerSecond();
    if (finished || !(frames > 0)) {
      return;
    }
    frameProgress += Math.min(MAX_FRAMES_PER_STEP, frames);
    // A handler may play another clip, or destroy the object.
    while (frameProgress >= 1 - ROUNDING && !finished && hasStarted() && isActive()) {
      frameProgress--;
      nextFrame(playing, frameCount(playing, images));
    }
  }

  private int frameCount(SpriteClip playing, SpriteImages images) {
    if (playing.frameCount() > 0) {
      return playing.frameCount();
    }
    Sprite sprite = ownerComponent(Sprite.class);
    int all = sprite == null ? 0 : images.frameCount(sprite, playing.shownRegion());
    return Math.max(1, all - playing.firstFrame());
  }

  private void nextFrame(SpriteClip playing, int count) {
    if (playing.mode() == SpriteClip.Mode.ONCE && frame >= count - 1) {
      finished = true;
      owner().sendUp(new AnimationFinished(playing.name()));
      return;
    }
    if (playing.mode() == SpriteClip.Mode.PING_PONG) {
      backwards = frame > 0 && (backwards || frame >= count - 1);
    }
    frame = (frame + (backwards ? -1 : 1) + count) % count;
    sendEvents(playing);
  }

  private void sendEvents(SpriteClip playing) {
    List<SpriteClip.Event> events = playing.events();
    for (int i = 0; i < events.size() && isAlive(); i++) {
      if (events.get(i).frame() == frame) {
        owner().sendUp(new AnimationEvent(playing.name(), events.get(i).name()));
      }
    }
  }

  private boolean hasStarted() {
    return started.equals(clip) && !clip.isEmpty();
  }

  private @Nullable SpriteClip find(String name) {
    for (int i = 0; i < clips.size(); i++) {
      if (clips.get(i).name().equals(name)) {
        return clips.get(i);
      }
    }
    return null;
  }

  private SpriteClip require(String name) {
    SpriteClip found = find(name);
    if (found == null) {
      throw new IllegalArgumentException(
          "There is no clip \""
              + name
              + "\". Add it to the animator's clips, or choose one of "
              + clips.stream().map(SpriteClip::name).toList()
              + ".");
    }
    return found;
  }

  @Validates("clip")
  void checkClip() {
    if (!clip.isEmpty()) {
      require(clip);
    }
  }

  @Validates("clips")
  void checkClips() {
    if (clips.stream().map(SpriteClip::name).distinct().count() < clips.size()) {
      throw new IllegalArgumentException("Two clips have the same name. Rename one.");
    }
    for (SpriteClip each : clips) {
      if (each.frameCount() > 0
          && each.events().stream().anyMatch(event -> event.frame() >= each.frameCount())) {
        throw new IllegalArgumentException(
            "An event of \"" + each.name() + "\" is after its last frame. Frames count from 0.");
      }
    }
  }
}
