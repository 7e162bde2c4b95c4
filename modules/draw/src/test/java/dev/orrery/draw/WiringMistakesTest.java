package dev.orrery.draw;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import com.google.inject.Inject;
import com.google.inject.Module;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.InputModule;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import org.junit.jupiter.api.Test;

class WiringMistakesTest {
  static final class Menu extends WorldModule {
    @Inject DrawList draw;
    @Inject Input input;
  }

  private static World worldWithAMenu(Module... modules) {
    return Guice.createInjector(
            binder -> {
              WorldBinder.on(binder).module(Menu.class);
              for (Module module : modules) {
                binder.install(module);
              }
            })
        .getInstance(WorldFactory.class)
        .create(RunMode.SIMULATION);
  }

  @Test
  void injectingInputWithoutItsModuleNamesTheModule() {
    assertThatThrownBy(() -> worldWithAMenu(new DrawModule()))
        .hasMessageContaining("install(new InputModule())");
  }

  @Test
  void injectingTheDrawListWithoutItsModuleNamesTheModule() {
    assertThatThrownBy(() -> worldWithAMenu(new InputModule()))
        .hasMessageContaining("install(new DrawModule())");
  }

  @Test
  void takingAResourceForAModuleOrTheReverseNamesTheRightCall() {
    try (World world = worldWithAMenu(new DrawModule(), new InputModule())) {
      assertThatThrownBy(() -> world.module(Input.class))
          .hasMessageContaining("world.resource(Input.class)");
      assertThatThrownBy(() -> world.resource(Menu.class))
          .hasMessageContaining("world.module(Menu.class)");
    }
  }
}
