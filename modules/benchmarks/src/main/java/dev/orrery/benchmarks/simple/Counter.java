package dev.orrery.benchmarks.simple;

import dev.orrery.managers.Updatable;
import dev.orrery.world.Component;
import java.util.List;

/** Orrery's eight types. */
abstract class Counter extends Component implements Updatable {
  static final List<Class<? extends Counter>> TYPES =
      List.of(A.class, B.class, C.class, D.class, E.class, F.class, G.class, H.class);

  float value;

  static final class A extends Counter {
    @Override
    public void update(float dt) {
      value += 1 * dt;
    }
  }

  static final class B extends Counter {
    @Override
    public void update(float dt) {
      value += 2 * dt;
    }
  }

  static final class C extends Counter {
    @Override
    public void update(float dt) {
      value += 3 * dt;
    }
  }

  static final class D extends Counter {
    @Override
    public void update(float dt) {
      value += 4 * dt;
    }
  }

  static final class E extends Counter {
    @Override
    public void update(float dt) {
      value += 5 * dt;
    }
  }

  static final class F extends Counter {
    @Override
    public void update(float dt) {
      value += 6 * dt;
    }
  }

  static final class G extends Counter {
    @Override
    public void update(float dt) {
      value += 7 * dt;
    }
  }

  static final class H extends Counter {
    @Override
    public void update(float dt) {
      value += 8 * dt;
    }
  }
}
