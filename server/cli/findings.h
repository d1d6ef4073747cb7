/* Telling a person, or a program, what the audit of a log found. */
#ifndef SERVER_CLI_FINDINGS_H
#define SERVER_CLI_FINDINGS_H

#include "logfile/audit_file.h"

/* For an audit's `show_progress`: a line on standard error, if that is a terminal. */
void findings_show_progress(const struct file_audit *audit);
void findings_end_progress(void);

/* The fault, with nothing in it that could steer a terminal: it may quote a stranger's file. */
void findings_print_fault(const struct herald_findings *findings, FILE *out);

void findings_print_summary(const struct file_audit *audit);
void findings_print_json(const struct herald_findings *findings);

#endif
