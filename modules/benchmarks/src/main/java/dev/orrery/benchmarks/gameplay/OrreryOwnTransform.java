package dev.orrery.benchmarks.gameplay;

import dev.orrery.benchmarks.workload.Seeds;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.UpdateType;
import dev.orrery.world.Component;

class OrreryOwnTransform extends OrreryUnits {
  abstract static class Mover extends Component implements Updatable {
    float velocityX;
    float velocityY;
  }

  static final class ShortForm extends Mover {
    @Override
    public void update(float dt) {
      ownerTransform().translate(velocityX * dt, velocityY * dt);
    }
  }

  static final class ByOwner extends Mover {
    @Override
    public void update(float dt) {
      owner().transform().translate(velocityX * dt, velocityY * dt);
    }
  }

  /** Also presents a frame, which computes the global matrix of every object that has moved. */
  static final class Presented extends OrreryOwnTransform {
    Presented(int size) {
      super(size, ShortForm.class);
    }

    @Override
    public void step() {
      super.step();
      world.present(DT, 1);
    }
  }

  OrreryOwnTransform(int size, Class<? extends Mover> type) {
    super(binder -> ComponentBinder.on(binder).simple(type, UpdateType.WHEN_SIMULATING));
    for (int unit = 0; unit < size; unit++) {
      Mover mover = spawn(unit).add(type);
      mover.velocityX = Seeds.speed(unit);
      mover.velocityY = 1;
    }
  }
}
