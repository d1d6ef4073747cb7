/* The faces of a die against chance: Pearson's chi-squared test, and its result in plain words. */
#ifndef SERVER_VIEWS_CHANCE_H
#define SERVER_VIEWS_CHANCE_H

#include <jansson.h>
#include <stdint.h>

/* How likely chance is to give at least this statistic. */
double chance_tail(double chi_squared, int64_t degrees_of_freedom);

/* Tests one die's `faces`, an array with a count for each. */
json_t *chance_test(json_t *faces);

/* Gives each of an array of such tests its verdict and its sentence, allowing for how many there
 * are. The result is {comparisons, unusual, summary}. */
json_t *chance_judge(json_t *tests);

#endif
