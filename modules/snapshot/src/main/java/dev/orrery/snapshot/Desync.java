package dev.orrery.snapshot;

/**
 * The first place in which two worlds differ; see {@link Snapshots#firstDifference}. It prints as:
 *
 * <pre>
 * object #3v1 "fan", Spinner.speed: 2 here, 2.5 there
 * </pre>
 *
 * @param subject the object, resource, module or list that differs
 * @param field the path to the value, such as {@code Patrol.stops[2].wait}, or empty
 * @param here the value in the world that was asked, as a saved game would write it
 * @param there the value in the other world
 */
public record Desync(String subject, String field, String here, String there) {
  @Override
  public String toString() {
    return subject
        + (field.isEmpty() ? "" : ", " + field)
        + ": "
        + here
        + " here, "
        + there
        + " there";
  }
}
