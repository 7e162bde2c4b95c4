package dev.orrery.libgdx;

import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * One animation of a {@link SpriteAnimator}.
 *
 * <pre>{@code
 * SpriteClip run = SpriteClip.of("run", 12).withEvent(2, "step");
 * SpriteClip die = SpriteClip.of("die", 8).withFrames(16, 4).withMode(SpriteClip.Mode.ONCE);
 * }</pre>
 *
 * @param name the name to give to {@link SpriteAnimator#play}
 * @param regionName its regions in an atlas, or empty if they have the clip's name
 * @param firstFrame the first of those regions, or of a sheet's cells, from 0
 * @param frameCount how many frames it has, or 0 for all from the first on
 * @param framesPerSecond how fast it plays
 * @param mode what it does at its end
 * @param events the messages that it sends when it reaches a frame
 * @since 1.1.0
 */
public record SpriteClip(
    @Help("The name that the animator plays it by.") String name,
    @Help("Its regions in an atlas. Leave it empty if they have the clip's name.")
        String regionName,
    @Help("The first region or cell, counted from 0.") @InRange(min = 0) int firstFrame,
    @Help("How many frames it has. 0 is all from the first on.") @InRange(min = 0) int frameCount,
    @Help("How fast it plays.") @InRange(min = 0) @MeasuredIn("1/s") float framesPerSecond,
    @Help("What it does at its end.") Mode mode,
    @Help("Messages that it sends when it reaches a frame.") List<Event> events) {

  /**
   * What a clip does after its last frame.
   *
   * @since 1.1.0
   */
  public enum Mode {
    /** Starts again. */
    LOOP,

    /** Stays there, and sends {@link AnimationFinished}. */
    ONCE,

    /** Runs backwards, then forwards again, and so on. */
    PING_PONG
  }

  /**
   * Sends an {@link AnimationEvent} each time a frame is reached.
   *
   * @param frame counted from the clip's first, which is 0
   * @param name what the message says
   * @since 1.1.0
   */
  public record Event(
      @Help("Counted from the clip's first frame, which is 0.") @InRange(min = 0) int frame,
      @Help("What the AnimationEvent says.") String name) {}

  /** Copies the events. */
  public SpriteClip {
    events = List.copyOf(events);
  }

  /**
   * Returns a looping clip of all the regions of that name, or of all the cells of a sheet.
   *
   * @throws IllegalArgumentException if the rate is negative or not a number
   */
  public static SpriteClip of(String name, float framesPerSecond) {
    checkNotNegative(name, "frame rate", framesPerSecond);
    return new SpriteClip(
        Objects.requireNonNull(name, "name"), "", 0, 0, framesPerSecond, Mode.LOOP, List.of());
  }

  /** Returns a copy that shows the regions of another name. */
  public SpriteClip withRegionName(String regionName) {
    return new SpriteClip(name, regionName, firstFrame, frameCount, framesPerSecond, mode, events);
  }

  /**
   * Returns a copy that shows only some frames.
   *
   * @throws IllegalArgumentException if a number is negative
   */
  public SpriteClip withFrames(int first, int count) {
    checkNotNegative(name, "first frame", first);
    checkNotNegative(name, "frame count", count);
    return new SpriteClip(name, regionName, first, count, framesPerSecond, mode, events);
  }

  /** Returns a copy that ends in another way. */
  public SpriteClip withMode(Mode mode) {
    return new SpriteClip(name, regionName, firstFrame, frameCount, framesPerSecond, mode, events);
  }

  /**
   * Returns a copy with one more event.
   *
   * @throws IllegalArgumentException if the frame is negative
   */
  public SpriteClip withEvent(int frame, String eventName) {
    checkNotNegative(name, "frame of an event", frame);
    List<Event> more =
        Stream.concat(events.stream(), Stream.of(new Event(frame, eventName))).toList();
    return new SpriteClip(name, regionName, firstFrame, frameCount, framesPerSecond, mode, more);
  }

  String shownRegion() {
    return regionName.isEmpty() ? name : regionName;
  }

  private static void checkNotNegative(String clip, String what, Number value) {
    if (!(value.doubleValue() >= 0)) {
      throw new IllegalArgumentException(
          "The %s in the clip \"%s\" cannot be %s. Give 0 or more.".formatted(what, clip, value));
    }
  }
}
