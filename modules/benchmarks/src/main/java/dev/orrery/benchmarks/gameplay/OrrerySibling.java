package dev.orrery.benchmarks.gameplay;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.UpdateType;
import dev.orrery.world.Component;
import java.util.function.DoubleConsumer;

final class OrrerySibling extends OrreryUnits {
  abstract static class Odometer extends Component implements Updatable {
    float distance;
  }

  static final class ShortForm extends Odometer {
    @Override
    public void update(float dt) {
      Speed speed = ownerComponent(Speed.class);
      if (speed != null) {
        distance += speed.value * dt;
      }
    }
  }

  static final class ByOwner extends Odometer {
    @Override
    public void update(float dt) {
      Speed speed = owner().get(Speed.class);
      if (speed != null) {
        distance += speed.value * dt;
      }
    }
  }

  private final Class<? extends Odometer> type;

  OrrerySibling(int size, Class<? extends Odometer> type) {
    super(binder -> ComponentBinder.on(binder).simple(type, UpdateType.WHEN_SIMULATING));
    this.type = type;
    for (int unit = 0; unit < size; unit++) {
      spawn(unit).add(type);
    }
  }

  @Override
  public void observe(DoubleConsumer values) {
    for (Odometer odometer : world.module(Entities.class).manager(type).active()) {
      values.accept(odometer.owner().transform().x() + odometer.distance);
    }
  }
}
