/* Telling real moments from those that only look like one. */
#include "law/law.h"

static int number_at(const char *text, size_t digits)
{
    int number = 0;
    for (size_t index = 0; index < digits; index++)
        number = 10 * number + (text[index] - '0');
    return number;
}

/* The schema has passed its form, YYYY-MM-DDTHH:MM:SSZ, and its minutes and seconds. */
bool is_real_time(const char *time)
{
    static const int DAYS[] = {0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    int year = number_at(time, 4);
    int month = number_at(time + 5, 2);
    int day = number_at(time + 8, 2);
    int hour = number_at(time + 11, 2);
    bool leap_day = month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month <= 12 && day >= 1 && day <= DAYS[month] + leap_day && hour < 24;
}
