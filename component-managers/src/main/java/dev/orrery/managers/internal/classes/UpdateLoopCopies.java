package dev.orrery.managers.internal.classes;

import dev.orrery.world.spi.ClassCopies;
import java.lang.invoke.MethodHandles;

/**
 * Gives each component class its own copy of {@link UpdateLoopTemplate}. The JIT profiles each copy
 * apart, sees one receiver at its call and inlines it. One shared loop is several times slower.
 */
final class UpdateLoopCopies extends ClassValue<UpdateLoop> {
  static final UpdateLoopCopies BY_TYPE = new UpdateLoopCopies();

  private UpdateLoopCopies() {}

  @Override
  protected UpdateLoop computeValue(Class<?> type) {
    Object copy =
        ClassCopies.instantiate(MethodHandles.lookup(), UpdateLoopTemplate.class, type.getName());
    return copy != null ? (UpdateLoop) copy : new UpdateLoopTemplate();
  }
}
