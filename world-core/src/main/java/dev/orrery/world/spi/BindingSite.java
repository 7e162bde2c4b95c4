package dev.orrery.world.spi;

import com.google.inject.Binder;
import com.google.inject.Binding;
import com.google.inject.spi.ElementSource;
import java.util.regex.Pattern;

/**
 * The source of a binding that Orrery makes for the user. When a key is bound twice, Guice prints
 * nothing but the two sources, so this source includes advice on the fix.
 */
public record BindingSite(StackTraceElement line, String advice) {
  private static final Pattern OURS =
      Pattern.compile("dev\\.orrery\\.[\\w.]*\\.(BindingSite|WorldBinder|ComponentBinder)");

  /** A binder whose bindings show the user's line, and then the advice. */
  public static Binder advise(Binder binder, String advice) {
    StackWalker.StackFrame caller =
        StackWalker.getInstance()
            .walk(all -> all.dropWhile(at -> OURS.matcher(at.getClassName()).matches()).findFirst())
            .orElseThrow();
    return binder.withSource(new BindingSite(caller.toStackTraceElement(), advice));
  }

  /** Where a binding was made, without any advice. */
  public static String lineOf(Binding<?> binding) {
    return String.valueOf(
        binding.getSource() instanceof ElementSource source
                && source.getDeclaringSource() instanceof BindingSite site
            ? site.line
            : binding.getSource());
  }

  @Override
  public String toString() {
    return line + " [" + advice + "]";
  }
}
