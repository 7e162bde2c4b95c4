package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Requires;
import dev.orrery.world.WiringException;
import dev.orrery.world.World;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RequiresTest {
  interface Fuel {}

  static class Tank extends Component implements Fuel {}

  static final class BigTank extends Tank {}

  @Requires({Tank.class, Data.Position.class})
  static class Engine extends Component {}

  @Requires(Wheel.class)
  static final class Turbo extends Engine {}

  @Requires({Engine.class})
  static final class Wheel extends Component {}

  @Requires({Tank.class, Probe.class})
  static final class Orphan extends Component {}

  @Requires({Data.Position.class, Fuel.class})
  static final class Stove extends Component {}

  private final World world = Worlds.simulation(RequiresTest::bind);
  private final GameObject car = world.createObject("car");

  private static void bind(ComponentBinder components) {
    components.data(Data.Position.class);
    Stream.of(Tank.class, BigTank.class, Engine.class, Turbo.class, Wheel.class, Stove.class)
        .forEach(components::noUpdate);
  }

  @Test
  void whatIsRequiredIsAddedFirstAndOnlyOnce() {
    car.add(new Wheel());
    car.setData(new Data.Position(1, 2));
    car.add(Engine.class);

    assertThat(car.components())
        .hasExactlyElementsOfTypes(Tank.class, Engine.class, Wheel.class, Engine.class);
    assertThat(car.getData(Data.Position.class)).isEqualTo(new Data.Position(1, 2));
  }

  @Test
  void aSubclassInheritsRequirementsAndMeetsThemAndCyclesEnd() {
    car.add(BigTank.class);
    car.add(Turbo.class);

    assertThat(car.components()).hasExactlyElementsOfTypes(BigTank.class, Wheel.class, Turbo.class);
    assertThat(car.getData(Data.Position.class)).isEqualTo(new Data.Position(0, 0));
  }

  @Test
  void aSpawnedSetGetsNoSecondCopyOfWhatItNames() {
    long id =
        world.module(Entities.class).spawn(ComponentSet.ofClass(Engine.class).and(Tank.class));

    assertThat(world.require(id).components()).hasExactlyElementsOfTypes(Tank.class, Engine.class);
  }

  @Test
  void aRequiredInterfaceMustBeThereAlready() {
    assertThatThrownBy(() -> car.add(Stove.class))
        .hasMessageContainingAll("Stove", "\"car\"", "Fuel", "Add one first");
    assertThat(car.getData(Data.Position.class)).isNull();

    car.add(Tank.class);

    assertThat(car.add(Stove.class).isAlive()).isTrue();
  }

  @Test
  void aRequirementWithoutAManagerFailsAsTheWorldIsCreated() {
    assertThatThrownBy(
            () ->
                Worlds.simulation(
                    components -> {
                      bind(components);
                      components.noUpdate(Orphan.class);
                    }))
        .isInstanceOf(WiringException.class)
        .hasMessageContainingAll("1 problem", "Orphan requires " + Probe.class.getName());
  }

  @Requires({Fuel.class, Tank.class})
  interface Burner {}

  static final class Torch extends Component implements Burner {}

  @Requires(Tank.class)
  record Flame() {}

  @Test
  void anInterfaceCanRequireAndAClassInTheSameListCanMeetARequiredInterface() {
    World camp =
        Worlds.simulation(
            components -> {
              bind(components);
              components.noUpdate(Torch.class);
            });

    assertThat(camp.createObject("").add(Torch.class).ownerComponent(Fuel.class))
        .isInstanceOf(Tank.class);
    assertThat(
            camp.require(
                    camp.module(Entities.class)
                        .spawn(ComponentSet.ofClass(Stove.class).and(BigTank.class)))
                .components())
        .hasExactlyElementsOfTypes(BigTank.class, Stove.class);
  }

  @Test
  void aDataComponentCannotRequire() {
    assertThatThrownBy(() -> Worlds.simulation(components -> components.data(Flame.class)))
        .hasStackTraceContaining("only a class component can require others");
  }
}
