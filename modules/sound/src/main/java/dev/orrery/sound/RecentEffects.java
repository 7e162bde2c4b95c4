package dev.orrery.sound;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Recognizes an effect that a replay has changed a little. The event channel drops only exact
 * repeats, but a late input often moves a sound by a step or changes its pan, and the player has
 * already heard it.
 *
 * <p>A restore marks the effects of the steps that it undoes. Each of those then stands in for one
 * later effect of the same file. The methods are synchronized, since ASYNC may play effects.
 */
final class RecentEffects {
  /** After this much real time, an effect that is played again is heard as a new one. */
  private static final float MAX_AGE_SECONDS = 0.25f;

  /** Bounds the memory of a world that is never presented, such as a server's. */
  private static final int MAX_KEPT = 256;

  private static final class Played {
    SoundEffect effect;
    long tick;
    float age;
    boolean undone;

    Played(SoundEffect effect, long tick) {
      this.effect = effect;
      this.tick = tick;
    }
  }

  private final Deque<Played> heard = new ArrayDeque<>();
  private final Deque<Played> sinceLastFrame = new ArrayDeque<>();

  synchronized void onPlay(SoundEffect effect, long tick) {
    if (takeUndone(old -> old.tick == tick && old.effect.equals(effect)) == null) {
      add(sinceLastFrame, new Played(effect, tick));
    }
  }

  synchronized void onRestored(long tick) {
    heard.forEach(played -> played.undone |= played.tick > tick);
    sinceLastFrame.removeIf(played -> played.tick > tick);
  }

  /** Returns the effects since the last frame that have been heard already in another form. */
  synchronized List<SoundEffect> takeRepeats(float frameSeconds) {
    if (heard.isEmpty() && sinceLastFrame.isEmpty()) {
      return List.of();
    }
    heard.forEach(played -> played.age += frameSeconds);
    heard.removeIf(played -> played.age > MAX_AGE_SECONDS);
    List<SoundEffect> repeats = new ArrayList<>();
    for (Played next : sinceLastFrame) {
      Played earlier = takeUndone(old -> old.effect.sound().equals(next.effect.sound()));
      if (earlier == null) {
        add(heard, next);
      } else {
        earlier.effect = next.effect;
        earlier.tick = next.tick;
        repeats.add(next.effect);
      }
    }
    sinceLastFrame.clear();
    return repeats;
  }

  private @Nullable Played takeUndone(Predicate<Played> matches) {
    for (Played played : heard) {
      if (played.undone && matches.test(played)) {
        played.undone = false;
        return played;
      }
    }
    return null;
  }

  private static void add(Deque<Played> queue, Played played) {
    if (queue.size() == MAX_KEPT) {
      queue.removeFirst();
    }
    queue.addLast(played);
  }
}
