package dev.orrery.managers;

import java.io.IOException;
import java.io.InputStream;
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
    String file = UpdateLoopTemplate.class.getSimpleName() + ".class";
    try (InputStream template = UpdateLoopTemplate.class.getResourceAsStream(file)) {
      if (template == null) {
        throw new IOException(file + " is not a resource");
      }
      Class<?> copy =
          MethodHandles.lookup().defineHiddenClass(template.readAllBytes(), true).lookupClass();
      return (UpdateLoop) copy.getDeclaredConstructor().newInstance();
    } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError refused) {
      System.getLogger(UpdateLoopCopies.class.getName())
          .log(System.Logger.Level.DEBUG, "Using the shared update loop for " + type, refused);
      return new UpdateLoopTemplate();
    }
  }
}
