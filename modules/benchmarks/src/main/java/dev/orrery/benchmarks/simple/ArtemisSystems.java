package dev.orrery.benchmarks.simple;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import java.util.List;

/** A system for each type, in artemis-odb's usual form and in its fastest. */
final class ArtemisSystems {
  /** artemis-odb has no inactive state; its idiom is a tag that the systems exclude. */
  public static final class Inactive extends com.artemis.Component {}

  private ArtemisSystems() {}

  // Written out eight times on purpose: a game has a class for each, and the JIT profiles by class.
  static List<BaseSystem> iterating() {
    return List.of(
        new Iterating<>(PeerCounter.A.class) {
          @Override
          protected void process(int entity) {
            mapper.get(entity).update(world.delta);
          }
        },
        new Iterating<>(PeerCounter.B.class) {
          @Override
          protected void process(int entity) {
            mapper.get(entity).update(world.delta);
          }
        },
        new Iterating<>(PeerCounter.C.class) {
          @Override
          protected void process(int entity) {
            mapper.get(entity).update(world.delta);
          }
        },
        new Iterating<>(PeerCounter.D.class) {
          @Override
          protected void process(int entity) {
            mapper.get(entity).update(world.delta);
          }
        },
        new Iterating<>(PeerCounter.E.class) {
          @Override
          protected void process(int entity) {
            mapper.get(entity).update(world.delta);
          }
        },
        new Iterating<>(PeerCounter.F.class) {
          @Override
          protected void process(int entity) {
            mapper.get(entity).update(world.delta);
          }
        },
        new Iterating<>(PeerCounter.G.class) {
          @Override
          protected void process(int entity) {
            mapper.get(entity).update(world.delta);
          }
        },
        new Iterating<>(PeerCounter.H.class) {
          @Override
          protected void process(int entity) {
            mapper.get(entity).update(world.delta);
          }
        });
  }

  static List<BaseSystem> byHand() {
    return List.of(
        new ByHand<>(PeerCounter.A.class) {
          @Override
          void loop(ComponentMapper<PeerCounter.A> mapper, int[] ids, int count, float dt) {
            for (int i = 0; i < count; i++) {
              mapper.get(ids[i]).update(dt);
            }
          }
        },
        new ByHand<>(PeerCounter.B.class) {
          @Override
          void loop(ComponentMapper<PeerCounter.B> mapper, int[] ids, int count, float dt) {
            for (int i = 0; i < count; i++) {
              mapper.get(ids[i]).update(dt);
            }
          }
        },
        new ByHand<>(PeerCounter.C.class) {
          @Override
          void loop(ComponentMapper<PeerCounter.C> mapper, int[] ids, int count, float dt) {
            for (int i = 0; i < count; i++) {
              mapper.get(ids[i]).update(dt);
            }
          }
        },
        new ByHand<>(PeerCounter.D.class) {
          @Override
          void loop(ComponentMapper<PeerCounter.D> mapper, int[] ids, int count, float dt) {
            for (int i = 0; i < count; i++) {
              mapper.get(ids[i]).update(dt);
            }
          }
        },
        new ByHand<>(PeerCounter.E.class) {
          @Override
          void loop(ComponentMapper<PeerCounter.E> mapper, int[] ids, int count, float dt) {
            for (int i = 0; i < count; i++) {
              mapper.get(ids[i]).update(dt);
            }
          }
        },
        new ByHand<>(PeerCounter.F.class) {
          @Override
          void loop(ComponentMapper<PeerCounter.F> mapper, int[] ids, int count, float dt) {
            for (int i = 0; i < count; i++) {
              mapper.get(ids[i]).update(dt);
            }
          }
        },
        new ByHand<>(PeerCounter.G.class) {
          @Override
          void loop(ComponentMapper<PeerCounter.G> mapper, int[] ids, int count, float dt) {
            for (int i = 0; i < count; i++) {
              mapper.get(ids[i]).update(dt);
            }
          }
        },
        new ByHand<>(PeerCounter.H.class) {
          @Override
          void loop(ComponentMapper<PeerCounter.H> mapper, int[] ids, int count, float dt) {
            for (int i = 0; i < count; i++) {
              mapper.get(ids[i]).update(dt);
            }
          }
        });
  }

  @SuppressWarnings("NullAway.Init") // The world calls initialize().
  private abstract static class Iterating<C extends PeerCounter> extends IteratingSystem {
    private final Class<C> type;
    @com.artemis.annotations.SkipWire ComponentMapper<C> mapper;

    Iterating(Class<C> type) {
      super(active(type));
      this.type = type;
    }

    @Override
    protected void initialize() {
      mapper = world.getMapper(type);
    }
  }

  private abstract static class ByHand<C extends PeerCounter> extends BaseEntitySystem {
    private final Class<C> type;

    ByHand(Class<C> type) {
      super(active(type));
      this.type = type;
    }

    @Override
    protected void processSystem() {
      IntBag entities = getEntityIds();
      loop(world.getMapper(type), entities.getData(), entities.size(), world.delta);
    }

    abstract void loop(ComponentMapper<C> mapper, int[] ids, int count, float dt);
  }

  private static Aspect.Builder active(Class<? extends PeerCounter> type) {
    return Aspect.all(List.of(type)).exclude(List.of(Inactive.class));
  }
}
