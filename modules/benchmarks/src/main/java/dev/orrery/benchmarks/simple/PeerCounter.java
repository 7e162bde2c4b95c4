package dev.orrery.benchmarks.simple;

import java.util.List;

/** The peers' eight types. Public, because artemis-odb constructs them by reflection. */
public abstract class PeerCounter extends com.artemis.Component {
  static final List<Class<? extends PeerCounter>> TYPES =
      List.of(A.class, B.class, C.class, D.class, E.class, F.class, G.class, H.class);

  float value;

  abstract void update(float dt);

  public static final class A extends PeerCounter {
    @Override
    void update(float dt) {
      value += 1 * dt;
    }
  }

  public static final class B extends PeerCounter {
    @Override
    void update(float dt) {
      value += 2 * dt;
    }
  }

  public static final class C extends PeerCounter {
    @Override
    void update(float dt) {
      value += 3 * dt;
    }
  }

  public static final class D extends PeerCounter {
    @Override
    void update(float dt) {
      value += 4 * dt;
    }
  }

  public static final class E extends PeerCounter {
    @Override
    void update(float dt) {
      value += 5 * dt;
    }
  }

  public static final class F extends PeerCounter {
    @Override
    void update(float dt) {
      value += 6 * dt;
    }
  }

  public static final class G extends PeerCounter {
    @Override
    void update(float dt) {
      value += 7 * dt;
    }
  }

  public static final class H extends PeerCounter {
    @Override
    void update(float dt) {
      value += 8 * dt;
    }
  }
}
