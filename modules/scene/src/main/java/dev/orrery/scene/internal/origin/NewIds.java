package dev.orrery.scene.internal.origin;

import com.google.common.base.Suppliers;
import com.google.common.hash.Hashing;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.ComponentIds;
import dev.orrery.world.RunMode;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.function.Supplier;

/**
 * Chooses the ids that one world's objects and components get when they are first saved.
 *
 * <p>The first save of a world that has loaded nothing numbers its objects 1, 2, 3, since no other
 * branch can have that file yet. Later ids must differ from those of other branches, and are
 * generated: at random in an editor, and in a simulation from the object and its place, so that
 * equal runs save equal files. The world's random source is never used.
 */
public final class NewIds {
  private final LongSet issued = new LongOpenHashSet();
  private final Supplier<SecureRandom> random = Suppliers.memoize(SecureRandom::new);
  private boolean counting = true;

  public boolean isCounting() {
    return counting;
  }

  /** Switches to generated ids, because some object now has an id from a file. */
  public void stopCounting() {
    counting = false;
  }

  /**
   * Returns an id that is not taken, and that this world has not given out before.
   *
   * @param description what tells the object from one that another run would add
   */
  public long forObject(RunMode mode, String description, LongPredicate taken) {
    for (int attempt = 0; ; attempt++) {
      long id = Address.generatedId(bits(mode, description, attempt));
      if (!taken.test(id) && issued.add(id)) {
        return id;
      }
    }
  }

  /** Returns a generated id for a component. */
  public int forComponent(RunMode mode, String description, IntPredicate taken) {
    for (int attempt = 0; ; attempt++) {
      int id =
          ComponentIds.MAX
              - Math.floorMod(
                  bits(mode, description, attempt), ComponentIds.MAX - ComponentIds.MAX_COUNTED);
      if (!taken.test(id)) {
        return id;
      }
    }
  }

  private long bits(RunMode mode, String description, int attempt) {
    return mode == RunMode.EDITOR
        ? random.get().nextLong()
        : Hashing.farmHashFingerprint64()
            .hashString(attempt + " " + description, StandardCharsets.UTF_8)
            .asLong();
  }

  public void clear() {
    issued.clear();
    counting = true;
  }
}
