package dev.orrery.benchmarks.peer;

import static dev.orrery.benchmarks.workload.Subject.DT;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Makes artemis-odb's worlds. */
public final class ArtemisWorlds {
  private ArtemisWorlds() {}

  /** Tells the world its size beforehand, as artemis-odb advises. */
  public static World create(int size, List<? extends BaseSystem> systems) {
    WorldConfiguration configuration = new WorldConfiguration().expectedEntityCount(size);
    systems.forEach(configuration::setSystem);
    World world = new World(configuration);
    world.setDelta(DT);
    return world;
  }

  /** Makes a world whose only system runs the given code. */
  public static World running(int size, Runnable code) {
    return create(
        size,
        List.of(
            new BaseSystem() {
              @Override
              protected void processSystem() {
                code.run();
              }
            }));
  }

  /** Returns the live set of the entities that have both types. */
  public static EntitySubscription having(
      World world, Class<? extends PeerComponent> first, Class<? extends PeerComponent> second) {
    return world.getAspectSubscriptionManager().get(Aspect.all(List.of(first, second)));
  }

  public static IntStream ids(EntitySubscription subscription) {
    IntBag entities = subscription.getEntities();
    return Arrays.stream(entities.getData(), 0, entities.size());
  }
}
