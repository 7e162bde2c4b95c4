package dev.orrery.editor.internal.reload;

import org.jspecify.annotations.Nullable;

/** Says why a build cannot be used, in words for the user. */
public final class ReloadException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public ReloadException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
