package dev.orrery.manual.guice;

import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.inject.CreationException;
import com.google.inject.Guice;
import com.google.inject.Module;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.world.Component;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;

/** Short ways to declare and create worlds. */
final class Games {
  private Games() {}

  static Module component(Class<? extends Component> type) {
    return binder -> ComponentBinder.on(binder).noUpdate(type);
  }

  static Module module(Class<?> type) {
    return binder -> WorldBinder.on(binder).module(type);
  }

  static Module resource(Class<?> type) {
    return binder -> WorldBinder.on(binder).resource(type);
  }

  static World world(Module... modules) {
    return WorldFactory.of(modules).create(RunMode.SIMULATION);
  }

  static <C extends Component> C add(World world, Class<C> type) {
    return world.createObject(type.getSimpleName()).add(type);
  }

  /** The message with which creating the injector fails. */
  static String refusal(Module... modules) {
    return assertThrows(CreationException.class, () -> Guice.createInjector(modules)).getMessage();
  }
}
