package dev.orrery.snapshot.internal.tape;

/** A value that could not be brought back as it is. */
public final class CaptureException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  CaptureException(String message, Throwable cause) {
    super(message, cause);
  }
}
